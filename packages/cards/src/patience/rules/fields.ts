// Limits and errors of the rules. Each error names its field, and the kind of its `problem`.
import { codedError, type ErrorDetails, type ParlourError, quote } from '#internal';

export const MAX_PILES = 256;
export const MAX_PACK = 416;

/** By default the problem is a `conflict`: the field is well formed, but at odds with others. */
export function rulesError(field: string, words: string, details?: ErrorDetails): ParlourError {
  const message = `${field} ${words}${words.endsWith('?') ? '' : '.'}`;
  return codedError('invalid-rules', message, { name: field, problem: 'conflict', ...details });
}

export function missingField(field: string): ParlourError {
  const advice = field === 'formatVersion' ? '. Write "formatVersion": 1' : '';
  return rulesError(field, `is missing${advice}`, { problem: 'missing' });
}

export function unknownField(field: string, meant: string): ParlourError {
  const words = `is not a known field${meant && `. Did you mean "${meant}"?`}`;
  return rulesError(field, words, { problem: 'unknown', ...(meant && { meant }) });
}

/** For an id that names none of the game's `piles`. It says what there is in its place. */
export function unknownPile(
  field: string,
  id: string,
  piles: readonly { id: string }[],
): ParlourError {
  const letter = /^[tfr](?=\d)/.exec(id)?.[0];
  const kin = piles.filter((pile) => pile.id[0] === letter);
  const last = kin.length > 0 ? `. Its kind runs from ${letter}0 to ${kin.at(-1)!.id}` : '';
  const advice = id === 'waste' ? '. Add "waste": {}' : last;
  return rulesError(field, `names ${quote(id)}, which is no pile of this game${advice}`);
}

/** The ids in a list such as `t0 t3 t9-t6 waste`. */
export function readPileIds(field: string, text: string): string[] {
  const words = text.replace(/ ?- ?/g, '-').match(/[^\s,]+/g);
  if (!words) throw rulesError(field, `must name piles, as in "t0-t6", not ${quote(text)}`);
  const ids: string[] = [];
  for (const word of words) {
    const range = /^([tfr])(\d{1,3})-\1(\d{1,3})$/.exec(word);
    const [first, last] = [Number(range?.[2] ?? 0), Number(range?.[3] ?? 0)];
    for (let offset = 0; offset <= Math.abs(last - first); offset++) {
      ids.push(range ? `${range[1]}${first + offset * Math.sign(last - first)}` : word);
    }
    if (ids.length > MAX_PACK) throw rulesError(field, `names over ${MAX_PACK} piles`);
  }
  return ids;
}
