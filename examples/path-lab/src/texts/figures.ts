/** How a language writes the lab's numbers. */
export function figuresIn(locale: string): {
  number(value: number): string;
  duration(ms: number): string;
  count(value: number, one: string, many: string): string;
} {
  const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const rough = new Intl.NumberFormat(locale, { maximumSignificantDigits: 2 });
  return {
    number: (value) => plain.format(value),
    duration: (ms) => (ms < 0.995 ? `${rough.format(ms * 1000)} µs` : `${rough.format(ms)} ms`),
    count: (value, one, many) => `${plain.format(value)}\u00a0${value === 1 ? one : many}`,
  };
}
