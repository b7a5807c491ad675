// A bot keeps no memory between moves. It goes through the events again each time, and whether it
// notices a deduction after an event depends only on its seed, so it never forgets one.
import { createRandom, type Seed } from '@parlour/undo-log';
import { cascade, fillSheet } from '../deduction/cascade';
import type { Case } from '../deduction/claims';
import { Sheet } from '../deduction/sheet';

/** The finaliser of MurmurHash3: each bit of the result depends on every bit given. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The notebook of a bot that sees each deduction with this chance, afresh after each event. */
export function keepNotebook({ seating, claims }: Case, chance: number, seed: Seed): Sheet {
  if (chance === 1) return fillSheet(seating, claims);
  const [first, second] = createRandom(seed, 'attention');
  const threshold = chance * 2 ** 32;
  const sheet = new Sheet(seating);
  for (const claim of claims) {
    const salt = scramble(first! + claim.event) ^ second!;
    sheet.enter(claim);
    cascade(sheet, (deduction) => scramble(salt + deduction) < threshold);
  }
  return sheet;
}
