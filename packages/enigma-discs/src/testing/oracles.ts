import fc from 'fast-check';
import {
  allTurns,
  applyTurns,
  type LevelChoice,
  type State,
  solved,
  stickerColours,
} from '../index';

export const anyTurns = fc.array(fc.constantFrom(...allTurns), { maxLength: 40, size: 'max' });
export const anyState = anyTurns.map((turns) => applyTurns(solved, turns));

/** Few colours and many, so that identical, plain and merely rotated pieces all occur. */
export const anyColouring = fc
  .integer({ min: 1, max: 5 })
  .chain((max) => fc.array(fc.integer({ min: 0, max }), { minLength: 52, maxLength: 52 }))
  .map((colours) => ({ colours }));

/** The positions that look different at each distance from the solved one, by breadth-first search. */
export function layers(
  level: LevelChoice,
  depth = Number.POSITIVE_INFINITY,
  turns = allTurns,
): State[][] {
  const seen = new Set([stickerColours(solved, { level }).join()]);
  const found = [[solved]];
  while (found.length <= depth) {
    const next = found
      .at(-1)!
      .flatMap((state) => turns.map((turn) => applyTurns(state, [turn])))
      .filter((state) => seen.size < seen.add(stickerColours(state, { level }).join()).size);
    if (next.length === 0) break;
    found.push(next);
  }
  return found;
}

type Permutation = readonly number[];

/** The order of a permutation group, by the Schreier–Sims algorithm in Knuth's form. */
export function groupOrder(generators: readonly Permutation[]): bigint {
  const identity = [...generators[0]!.keys()];
  const then = (a: Permutation, b: Permutation) => a.map((point) => b[point]!);
  const inverse = (a: Permutation) => identity.map((point) => a.indexOf(point));
  const strong: Permutation[][] = identity.map(() => []);
  const cosets = identity.map((point) => new Map<number, Permutation>([[point, identity]]));

  function contains(level: number, element: Permutation): boolean {
    if (level === identity.length) return true;
    if (element[level] === level) return contains(level + 1, element);
    const coset = cosets[level]!.get(element[level]!);
    return coset !== undefined && contains(level + 1, then(element, inverse(coset)));
  }
  function add(level: number, element: Permutation): void {
    if (contains(level, element)) return;
    strong[level]!.push(element);
    for (const coset of [...cosets[level]!.values()]) extend(level, then(coset, element));
  }
  function extend(level: number, element: Permutation): void {
    const coset = cosets[level]!.get(element[level]!);
    if (coset) add(level + 1, then(element, inverse(coset)));
    else {
      cosets[level]!.set(element[level]!, element);
      for (const generator of strong[level]!) extend(level, then(element, generator));
    }
  }
  for (const generator of generators) add(0, generator);
  return cosets.reduce((order, level) => order * BigInt(level.size), 1n);
}

/** The code of the error that `body` throws, if it throws. */
export function codeOf(body: () => unknown): string | undefined {
  try {
    body();
    return undefined;
  } catch (error) {
    return (error as { code?: string }).code ?? String(error);
  }
}

/** Every sticker in a colour of its own. */
export const numbered = { colours: Array.from({ length: 52 }, (_, sticker) => sticker) };
