import { type RefObject, useEffect } from 'react';

/**
 * Space must throw, and not press the button that was last used. So the field takes the focus when
 * play goes on, when a button is clicked, and at an arrow key. Tab still reaches every button.
 */
export function useFieldFocus(field: RefObject<HTMLElement | null>, playing: boolean): void {
  useEffect(() => {
    const focus = (): void => field.current?.focus({ preventScroll: true });
    if (playing) focus();
    // An open dialog makes the field inert, and so keeps the focus.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('click', ({ detail }) => detail > 0 && focus(), options);
    document.addEventListener('keydown', ({ key }) => key?.startsWith('Arrow') && focus(), options);
    return () => listening.abort();
  }, [field, playing]);
}
