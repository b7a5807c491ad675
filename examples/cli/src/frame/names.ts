import { codedError } from '@parlour/undo-log';
import { distance } from 'fastest-levenshtein';
import { listed, quoted } from '../terminal/words';

const MOST_NAMED = 12;
/** Names are compared by this many characters: normalising and distances take quadratic time. */
const LONGEST_NAME = 200;

/** A name without what people leave out or add: case, accents, spaces and punctuation. */
function fold(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s'’._-]/gu, '');
}

/** The known name that was typed, however loosely. */
export function findName<Name extends string>(
  typed: string,
  known: readonly Name[],
): Name | undefined {
  const alike = known.filter((name) => fold(name) === fold(typed));
  return alike.length === 1 ? alike[0] : alike.find((name) => name === typed);
}

function guesses(typed: string, known: readonly string[]): string[] {
  const word = fold(typed);
  const isPart = (part: string, whole: string): boolean => part.length > 2 && whole.includes(part);
  const longer = known.filter((name) => isPart(word, fold(name)));
  if (longer.length > 0) return longer;
  const apart = known.map((name) => distance(word, fold(name)));
  const least = apart.reduce((a, b) => Math.min(a, b), word.length > 3 ? 2 : 1);
  const near = known.filter((_, index) => apart[index] === least);
  return near.length > 0 ? near : known.filter((name) => isPart(fold(name), word));
}

/** The same, but a name that is not known is an error that offers the likely ones. */
export function requireName<Name extends string>(
  kind: string,
  typed: string,
  known: readonly Name[],
  otherwise?: string,
): Name {
  const found = findName(typed, known);
  if (found !== undefined) return found;
  const nearest = guesses(typed, known).slice(0, MOST_NAMED);
  const choices =
    known.length > 0 && known.length <= MOST_NAMED ? `Choose ${listed(known, 'or')}.` : '';
  const help =
    nearest.length > 0 ? `Did you mean ${listed(nearest, 'or')}?` : (otherwise ?? choices);
  const message = `There is no ${kind} ${quoted(typed)}. ${help}`.trimEnd();
  throw codedError('unknown-name', message, { name: typed });
}
