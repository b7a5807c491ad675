import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { shellTexts } from '../language/shell-texts';
import { useTexts } from '../language/texts';

/** Marks the bar as crowded if its buttons, with their words, would need a second row. */
function fit(bar: HTMLElement): void {
  bar.removeAttribute('data-crowded');
  const boxes = Array.from(bar.children, (child) => child.getBoundingClientRect());
  const [first, ...rest] = boxes.filter(({ width }) => width > 0);
  bar.toggleAttribute(
    'data-crowded',
    rest.some(({ top }) => top >= first!.bottom),
  );
}

/** The app's buttons. No breakpoint could tell when they fit: that depends on app and language. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts(shellTexts);
  const ref = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const bar = ref.current!;
    fit(bar);
    // A frame later, because resizing an element in its own observer is an error.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => fit(bar)));
    const words = new MutationObserver(() => fit(bar));
    sizes.observe(bar);
    words.observe(bar, { childList: true, characterData: true, subtree: true });
    return () => {
      sizes.disconnect();
      words.disconnect();
    };
  }, []);
  return (
    <fieldset ref={ref} className="frame-tools" aria-label={t.tools}>
      {children}
    </fieldset>
  );
}
