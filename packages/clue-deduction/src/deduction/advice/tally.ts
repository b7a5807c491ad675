// The mutual information between an answer and the envelope, from a table of how often each
// answer goes with each envelope. A sample is too thin for a table of whole envelopes when many
// are possible, so then each category has a table of its own and their information is summed.

const nLogN = (weight: number): number => weight * Math.log2(weight);

/** How many sampled deals each envelope needs, on average, for a table of whole envelopes. */
const DEALS_PER_ENVELOPE = 40;

/** What an answer is measured against: `labels[deal * parts + part]` is a column of the table. */
export interface Targets {
  readonly labels: Int32Array;
  readonly parts: number;
  readonly columns: number;
}

/** Labels each deal by its envelope. `envelopes[deal]` has one card for each category. */
export function labelDeals(
  envelopes: readonly (readonly number[])[],
  cardCount: number,
  exact: boolean,
): Targets {
  const ids = new Map<number, number>();
  const whole = envelopes.map((cards) => {
    const key = cards.reduce((sum, card) => sum * cardCount + card, 0);
    return ids.get(key) ?? ids.set(key, ids.size).size - 1;
  });
  if (exact || ids.size * DEALS_PER_ENVELOPE <= envelopes.length) {
    return { labels: Int32Array.from(whole), parts: 1, columns: ids.size };
  }
  const parts = envelopes[0]!.length;
  const labels = new Int32Array(envelopes.length * parts);
  for (let deal = 0; deal < envelopes.length; deal++) labels.set(envelopes[deal]!, deal * parts);
  return { labels, parts, columns: cardCount };
}

export class Tally {
  private readonly cells: Float64Array;
  private readonly answers: Float64Array;
  private readonly given: number[] = [];
  private readonly deals: number;
  private readonly columnSum: number = 0;
  private readonly columnsUsed: number = 0;

  constructor(
    private readonly targets: Targets,
    answerCount: number,
    private readonly exact: boolean,
  ) {
    this.cells = new Float64Array(answerCount * targets.columns);
    this.answers = new Float64Array(answerCount);
    this.deals = targets.labels.length / targets.parts;
    const totals = new Float64Array(targets.columns);
    for (const label of targets.labels) totals[label]!++;
    for (const total of totals) {
      if (total === 0) continue;
      this.columnSum += nLogN(total);
      this.columnsUsed++;
    }
  }

  /** In `deal`, `answer` is given with probability `weight`. */
  add(deal: number, answer: number, weight: number): void {
    const { labels, parts, columns } = this.targets;
    if (this.answers[answer] === 0) this.given.push(answer);
    this.answers[answer]! += weight;
    for (let i = deal * parts; i < (deal + 1) * parts; i++)
      this.cells[answer * columns + labels[i]!]! += weight;
  }

  /** Empties the table, and gives the bits that the answer holds about the envelope, and in all. */
  drain(): { bits: number; surprise: number } {
    const { cells, answers, given, deals } = this;
    const { parts, columns } = this.targets;
    let cellSum = 0;
    let cellsUsed = 0;
    let answerSum = 0;
    for (const answer of given) {
      answerSum += nLogN(answers[answer]!);
      answers[answer] = 0;
      for (let cell = answer * columns; cell < (answer + 1) * columns; cell++) {
        if (cells[cell] === 0) continue;
        cellSum += nLogN(cells[cell]!);
        cellsUsed++;
        cells[cell] = 0;
      }
    }
    const surprise = (nLogN(deals) - answerSum) / deals;
    // A sample shows some dependence by chance alone; this is the Miller–Madow correction for it.
    const freedom = cellsUsed - this.columnsUsed - parts * (given.length - 1);
    const bias = this.exact ? 0 : Math.max(0, freedom) / (2 * deals * Math.LN2);
    given.length = 0;
    return {
      bits: Math.max(0, parts * surprise + (cellSum - this.columnSum) / deals - bias),
      surprise,
    };
  }
}
