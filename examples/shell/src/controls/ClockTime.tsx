import type { ReactNode } from 'react';
import { type Clock, formatDuration, useElapsed } from '../autosave/clock';

/** The clock's time as text, such as `4:07`. It alone renders again at each full second. */
export function ClockTime({ clock }: { clock: Clock }): ReactNode {
  return formatDuration(useElapsed(clock));
}
