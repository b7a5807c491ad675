/** The normal quantile for 95% confidence. */
const Z = 1.959963984540054;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Wilson's score interval for a share of `successes` in `trials`. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const centre = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return {
    low: successes === 0 ? 0 : (centre - spread) / (trials + Z ** 2),
    high: successes === trials ? 1 : (centre + spread) / (trials + Z ** 2),
  };
}

/** The share of winnable deals. An undecided deal is lost at the low end and won at the high end. */
export function winnableShare(
  counts: Record<'solved' | 'unsolvable' | 'unknown', number>,
): Interval {
  const { solved, unsolvable, unknown } = counts;
  const trials = solved + unsolvable + unknown;
  return { low: wilson(solved, trials).low, high: wilson(solved + unknown, trials).high };
}

/** As percentages, rounded outwards, with enough decimals to tell the ends apart. */
export function formatInterval({ low, high }: Interval): string {
  const decimals = Math.min(8, Math.max(1, Math.ceil(-Math.log10((high - low) * 100)) + 1));
  const scale = 10 ** decimals;
  const percent = (steps: number): string => `${(steps / scale).toFixed(decimals)}%`;
  return `${percent(Math.floor(low * 100 * scale))} to ${percent(Math.ceil(high * 100 * scale))}`;
}
