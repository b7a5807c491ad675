// A sweep's positions have the lower rim's bones on the lower rim. A turn of the upper disc, before
// or after, keeps them so; of the 36 positions that differ only by those two turns, the table needs
// just one. The six bones of the upper disc decide which.
import { FIRST_BONE, pointRange, rotation, sourcesOf } from '../points';
import { VALUES } from '../word-list';

export const UPPER = 0;
const SIX = 6;

/** At `clicks * VALUES + value`: what a first turn of the upper disc makes of a stone's point. */
export function buildRenaming(): Uint8Array {
  const values = new Uint8Array(SIX * VALUES);
  for (let clicks = 0; clicks < SIX; clicks++) {
    values.set(sourcesOf(rotation(UPPER, clicks), pointRange(0, FIRST_BONE)), clicks * VALUES);
  }
  return values;
}

function* listOrders(placed: readonly number[]): Generator<readonly number[]> {
  if (placed.length === SIX) yield placed;
  for (let bone = 0; bone < SIX; bone++) {
    if (!placed.includes(bone)) yield* listOrders([...placed, bone]);
  }
}

function pack(bones: readonly number[]): number {
  return bones.slice(0, 5).reduce((code, bone, place) => code | (bone << (3 * place)), 0);
}

/**
 * Indexed by the bones in places 0 to 4, at three bits each. An entry has the clicks of the first
 * turn in bits 0 to 2, those of the last in bits 3 to 5, and from bit 6 the bones that result.
 */
export function buildFolds(): Int32Array {
  const folds = new Int32Array(2 ** 15);
  for (const bones of listOrders([])) {
    const choices = pointRange(0, SIX).map((last) => {
      const turned = bones.map((_, place) => bones[(place + SIX - last) % SIX]!);
      const first = turned[0]!;
      return (pack(turned.map((bone) => (bone + SIX - first) % SIX)) << 6) | (last << 3) | first;
    });
    folds[pack(bones)] = Math.min(...choices);
  }
  return folds;
}
