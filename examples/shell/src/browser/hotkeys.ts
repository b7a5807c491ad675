import { useEffect, useEffectEvent } from 'react';

const TEXT_FIELDS =
  'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])';
const ACTIVATED = 'button, a[href], summary, input, [role=button]';

/** A key press by name, such as `mod+shift+z`. A sign such as `?` is named without its Shift. */
function nameOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'space' : event.key.toLowerCase();
  const isSign = key.length === 1 && key === key.toUpperCase();
  const mod = event.ctrlKey || event.metaKey ? 'mod+' : '';
  return `${mod}${event.altKey ? 'alt+' : ''}${event.shiftKey && !isSign ? 'shift+' : ''}${key}`;
}

function isTaken(name: string, target: EventTarget | null): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest(TEXT_FIELDS)) return true;
  if (name === 'space' || name === 'enter') return target.matches(ACTIVATED);
  return /^(arrow|home$|end$|page)/.test(name) && target.matches('input');
}

/** Keys for the whole page, such as `n`, `mod+z`, `arrowleft` or `space`. `mod` is Ctrl or Cmd. */
export function useHotkeys(
  keys: Readonly<Record<string, ((event: KeyboardEvent) => unknown) | undefined>>,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // Autofill sends key events with no key.
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    const name = nameOf(event);
    const run = keys[name];
    if (!run || isTaken(name, event.target)) return;
    event.preventDefault();
    run(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
