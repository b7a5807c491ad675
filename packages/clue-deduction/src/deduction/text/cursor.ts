import { type ErrorDetails, nearestWord, type ParlourError, quote } from '#internal';
import { unknownName } from '../names';
import { endsName, type Lexicon } from './lexicon';
import { GAPS, type Phrases, RESERVED_VERBS, TITLES, VERBS, type Verb } from './vocabulary';
import { badLine, joined, type Word } from './words';

const LONGEST_PHRASE = 4;
const LONGEST_EXCERPT = 8;
const BETWEEN_CARDS = ['with', 'using', 'in', 'at', 'a', 'it', 'was', 'that', 'did'];

/** A place in the words of a line. A method that finds nothing leaves the place as it is. */
export class Cursor {
  at = 0;

  constructor(
    private readonly words: readonly Word[],
    readonly line: number,
  ) {}

  /** The keyword here, if any. */
  get key(): string {
    return this.words[this.at]?.key ?? '';
  }

  /** Passes over punctuation and "and", and says whether there is more to read. */
  more(): boolean {
    while (GAPS.has(this.key)) this.at++;
    return this.at < this.words.length;
  }

  skip(...keys: readonly string[]): boolean {
    const found = keys.includes(this.key);
    if (found) this.at++;
    return found;
  }

  /** What `read` finds. If that is nothing, the cursor goes back. */
  attempt<T>(read: () => T | undefined): T | undefined {
    const start = this.at;
    const found = read();
    if (found === undefined) this.at = start;
    return found;
  }

  phrase<Meaning>(phrases: Phrases<Meaning>): Meaning | undefined {
    const keys = this.words.slice(this.at, this.at + LONGEST_PHRASE).map(({ key }) => key);
    for (; keys.length > 0; keys.pop()) {
      const meaning = phrases.get(keys.join(' '));
      if (meaning === undefined) continue;
      this.at += keys.length;
      return meaning;
    }
    return undefined;
  }

  name(lexicon: Lexicon): string | undefined {
    const found = lexicon.find(this.words, this.at);
    if (found) this.at = found.end;
    return found?.name;
  }

  /** Whether a name comes next. It is not read. */
  sees(lexicon: Lexicon): boolean {
    return lexicon.find(this.words, this.at) !== undefined;
  }

  /** "Has one" is an answer, unless the deck has a card called One. */
  verb(cards: Lexicon): Verb | undefined {
    if (RESERVED_VERBS.has(this.key) && cards.find(this.words, this.at + 1))
      return VERBS.get(this.words[this.at++]!.key);
    return this.phrase(VERBS);
  }

  /** Up to `most` cards, as in "Plum, Rope and Hall" or "Plum with the Rope in the Hall". */
  cards(
    lexicon: Lexicon,
    most = Number.POSITIVE_INFINITY,
    links: readonly string[] = [],
  ): string[] {
    const cards: string[] = [];
    while (cards.length < most && this.more()) {
      const card = this.name(lexicon);
      if (card !== undefined) cards.push(card);
      else if (!this.skip(...BETWEEN_CARDS, ...links)) break;
    }
    return cards;
  }

  /** The next few words, for a message. */
  excerpt(from = this.at): string {
    return joined(this.words.slice(from, from + LONGEST_EXCERPT)).split(';')[0]!;
  }

  fail(problem: string, message: string, details?: ErrorDetails): ParlourError {
    return badLine(this.line, problem, message, details);
  }

  /** The error for words that should have been a name. */
  unknown(lexicon: Lexicon): ParlourError {
    const { kind, names } = lexicon;
    while (TITLES.has(this.key) || this.key === '.') this.at++;
    const ahead = this.words.slice(this.at, this.at + LONGEST_EXCERPT);
    const isOther = (word: Word): boolean =>
      endsName(word) ||
      GAPS.has(word.key) ||
      VERBS.has(word.key) ||
      BETWEEN_CARDS.includes(word.key);
    const length = ahead[0]?.quoted ? 1 : ahead.findIndex(isOther);
    const name = joined(length < 0 ? ahead : ahead.slice(0, length));
    if (name !== '')
      return unknownName(`Line ${this.line}`, kind, name, names, { line: this.line });
    return this.fail('name-missing', `the name of a ${kind} is missing.`, { kind });
  }

  /** The error for a clause, which starts at word `from`, that lacks one of these verbs here. */
  verbMissing(from: number, verbs: readonly string[]): ParlourError {
    const text = this.excerpt(from);
    const nearest = nearestWord(this.key, verbs);
    const hint = nearest ? ` Did you mean ${quote(nearest)}?` : '';
    return this.fail(
      'verb-missing',
      `${quote(text)} needs a name and then one of: ${verbs.join(', ')}.${hint}`,
      { text, verbs, ...(nearest && { nearest }) },
    );
  }

  /** Throws unless the line has been read to its end. */
  finish(): void {
    if (!this.more()) return;
    const text = this.excerpt();
    throw this.fail(
      'extra-words',
      `${quote(text)} does not belong here. Write one event on each line, and # before a remark.`,
      { text },
    );
  }
}
