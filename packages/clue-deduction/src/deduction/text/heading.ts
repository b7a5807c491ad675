import { editDistance } from '#internal';
import { classicDeck, masterDetectiveDeck, seatPlayers } from '../decks';
import { foldName, unknownName } from '../names';
import { LIMITS, readList } from '../seating';
import type { Answering, Category, Deck, Evidence, Player } from '../types';
import { Cursor } from './cursor';
import { Lexicon } from './lexicon';
import { CARD_ALIASES, FIRST_PERSON, RESERVED_VERBS } from './vocabulary';
import { badLine, joined, splitAt, type Word } from './words';

export const NAMED_DECKS: Readonly<Record<string, Deck>> = {
  classic: classicDeck,
  'master-detective': masterDetectiveDeck,
};

const SETTINGS = [
  'format version',
  'version',
  'deck',
  'answering',
  'players',
  'face up',
  'category',
];

/** A line `label: value`. */
export interface Setting {
  readonly label: readonly Word[];
  readonly words: readonly Word[];
  readonly line: number;
}

/** The parts of a line that has a colon before any verb. It may yet be an event. */
export function readSetting(words: readonly Word[], line: number): Setting | undefined {
  const at = words.findIndex(({ key }) => key === ':' || RESERVED_VERBS.has(key));
  if (words[at]?.key !== ':') return undefined;
  return { label: words.slice(0, at), words: words.slice(at + 1), line };
}

/** The setting that a label names, with up to `slips` mistakes. */
export function settingName({ label }: Setting, slips = 0): string | undefined {
  if (label[0]?.key === 'category') return 'category';
  const typed = foldName(joined(label)).slice(0, 20);
  return SETTINGS.find((name) => editDistance(foldName(name), typed) <= slips);
}

/** New names. As in a sentence, "and" parts them only at the end of the list. */
function readNames(words: readonly Word[]): Word[][] {
  const parts = splitAt(words, [',', ';']);
  return [...parts.slice(0, -1), ...splitAt(parts.at(-1) ?? [], ['and', '&'])];
}

/** Takes the words that a pattern matches off the end, and gives its match. One word must be left. */
function takeEnding(words: Word[], pattern: RegExp): RegExpExecArray | undefined {
  for (let count = Math.min(4, words.length - 1); count > 0; count--) {
    const ending = words.slice(-count);
    const match = pattern.exec(ending.map(({ key }) => key).join(' '));
    if (!match) continue;
    words.length -= count;
    return match;
  }
  return undefined;
}

/** A name, perhaps with "(me)" and the size of the hand. */
function readSeat(entry: readonly Word[]): { name: string; handSize?: number; mine: boolean } {
  const words = [...entry];
  const isMine = (): boolean => takeEnding(words, /^\( me \)$/) !== undefined;
  const last = isMine();
  const size = takeEnding(words, /^(?:[(:=] )?(\d{1,6})(?: cards?)?(?: \))?$/);
  const mine = last || isMine();
  return { name: joined(words), mine, ...(size && { handSize: Number(size[1]) }) };
}

/** The lines before the events, each `setting: value`, in any order. */
export class Heading {
  private readonly settings = new Map<string, Setting>();
  private readonly categories: Category[] = [];
  /** The line of each part of the evidence, for messages. */
  readonly lines = new Map<string, number>();
  /** Once it is finished: the player who wrote the log, if it says. */
  me: string | undefined;

  add(setting: Setting): void {
    const { label, words, line } = setting;
    const name = settingName(setting);
    if (!name) throw unknownName(`Line ${line}`, 'setting', joined(label), SETTINGS, { line });
    if (name === 'category') {
      this.categories.push({ name: joined(label.slice(1)), cards: readNames(words).map(joined) });
      this.lines.set('categories', line);
      readList(this.categories, 'the categories', LIMITS.categories, 'categories');
      return;
    }
    if (this.settings.has(name))
      throw badLine(line, 'set-twice', `${name} is given twice.`, { name });
    this.settings.set(name, setting);
    this.lines.set(name === 'face up' ? 'faceUp' : name, line);
  }

  private choice<Choice extends string>(
    name: string,
    choices: readonly Choice[],
  ): Choice | undefined {
    const given = this.settings.get(name);
    if (!given) return undefined;
    const { words, line } = given;
    const choice = choices.find((known) => foldName(known) === foldName(joined(words)));
    if (choice) return choice;
    const kind = name === 'deck' ? name : 'way of answering';
    throw unknownName(`Line ${line}`, kind, joined(words), choices, { line });
  }

  private deck(): Deck {
    const name = this.choice('deck', Object.keys(NAMED_DECKS));
    const { categories } = this;
    if (name && categories.length > 0)
      throw badLine(this.lines.get('deck')!, 'two-decks', 'give a deck or categories, not both.');
    const deck = categories.length > 0 ? { categories } : NAMED_DECKS[name ?? 'classic']!;
    const answering = this.choice<Answering>('answering', ['first', 'all']);
    return answering ? { ...deck, answering } : deck;
  }

  private faceUp(cards: readonly string[]): string[] {
    const given = this.settings.get('face up');
    if (!given) return [];
    const deck = new Lexicon('card', cards, CARD_ALIASES);
    const cursor = new Cursor(given.words, given.line);
    const faceUp = cursor.cards(deck);
    if (faceUp.length === 0) cursor.skip('none');
    if (cursor.more()) throw cursor.unknown(deck);
    return faceUp;
  }

  private players(deck: Deck, faceUp: readonly string[], nextLine: number): Player[] {
    const given = this.settings.get('players');
    if (!given) {
      throw badLine(
        nextLine,
        'players-missing',
        'a line such as "players: Ann, Bob, Cy" must come before the events. Put # before a title.',
      );
    }
    const entries = readList(readNames(given.words), 'the players', LIMITS.players, 'players');
    let seats = entries.map(readSeat);
    // In "Player 1, Player 2" the numbers are all that tells the names apart.
    const numbered = ({ name, handSize }: (typeof seats)[number]): boolean =>
      name === seats[0]!.name && handSize !== undefined;
    if (seats.length > 1 && seats.every(numbered))
      seats = seats.map(({ name, handSize, mine }) => ({ name: `${name} ${handSize}`, mine }));
    this.me = seats.find(
      ({ name, mine }) => mine || FIRST_PERSON.includes(name.toLowerCase()),
    )?.name;

    const sized = seats.flatMap(({ name, handSize }) =>
      handSize === undefined ? [] : [{ name, handSize }],
    );
    if (sized.length === seats.length) return sized;
    if (sized.length > 0)
      throw badLine(given.line, 'some-sizes', 'give the size of every hand, or of none.');
    if (seats.length === 1 && seats[0]!.name.includes(' '))
      throw badLine(given.line, 'one-player', 'name all the players, with commas between them.');
    return seatPlayers(
      deck,
      seats.map(({ name }) => name),
      { faceUp },
    );
  }

  /** The evidence without its events, not yet checked. */
  finish(nextLine: number): Evidence {
    const deck = this.deck();
    const cards = readList(
      deck.categories.flatMap((category) => category.cards),
      'the deck',
      LIMITS.cards,
      'categories',
    );
    const faceUp = this.faceUp(cards);
    // Too many face-up cards are reported, with their cause, when the evidence is checked.
    const counted = faceUp.slice(0, Math.max(0, cards.length - deck.categories.length));
    return {
      ...deck,
      players: this.players(deck, counted, nextLine),
      ...(faceUp.length > 0 && { faceUp }),
      events: [],
    };
  }
}
