import { type ReactNode, useEffect, useReducer } from 'react';
import { type Clock, formatDuration } from '../autosave/clock';

/** The clock's time as text, such as `4:07`. It alone renders again at each full second. */
export function ClockTime({ clock }: { clock: Clock }): ReactNode {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      clearTimeout(timer);
      render();
      if (clock.running()) timer = setTimeout(tick, 1000 - (clock.elapsed() % 1000));
    };
    tick();
    const unsubscribe = clock.subscribe(tick);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [clock]);
  return formatDuration(clock.elapsed());
}
