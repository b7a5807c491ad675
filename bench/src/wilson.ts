/** The normal quantile for each confidence, in per cent. */
const QUANTILES = { 95: 1.96, 99: 2.576 };

/** Wilson's interval for the share that `count` is of `total`. */
export function wilson(
  count: number,
  total: number,
  confidence: 95 | 99,
): { low: number; high: number } {
  const z = QUANTILES[confidence];
  const centre = (count + z ** 2 / 2) / (total + z ** 2);
  const margin = (z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4)) / (total + z ** 2);
  return { low: centre - margin, high: centre + margin };
}
