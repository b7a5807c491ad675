import { codedError, quote } from '#internal';
import { classicDeck, masterDetectiveDeck, seatPlayers } from '../decks';
import { LIMITS, readList } from '../seating';
import type { Answering, Category, Deck, Evidence, Player } from '../types';
import { badLine, joined, keyword, nameFinder, splitAt, type Word } from './words';

export const LOG_VERSION = 1;
export const NAMED_DECKS: Readonly<Record<string, Deck>> = {
  classic: classicDeck,
  'master-detective': masterDetectiveDeck,
};

const SETTINGS = ['format version', 'version', 'deck', 'answering', 'players', 'face up'];

interface Setting {
  readonly words: readonly Word[];
  readonly line: number;
}

/** A name, and then a number if the last word is one. */
function readSeat(words: readonly Word[]): { name: string; handSize?: number } {
  const size = words.length > 1 ? /^\(?(\d{1,6})\)?$/.exec(keyword(words.at(-1))) : null;
  return size
    ? { name: joined(words.slice(0, -1)), handSize: Number(size[1]) }
    : { name: joined(words) };
}

/** The lines before the events, each `setting: value`, in any order. */
export class Heading {
  private readonly settings = new Map<string, Setting>();
  private readonly categories: Category[] = [];
  /** The line of each part of the evidence, for messages. */
  readonly lines = new Map<string, number>();

  add(label: readonly Word[], words: readonly Word[], line: number): void {
    if (keyword(label[0]) === 'category') {
      this.categories.push({
        name: joined(label.slice(1)),
        cards: splitAt(words, ',').map(joined),
      });
      this.lines.set('categories', line);
      return;
    }
    const name = nameFinder('setting', [...SETTINGS, 'category'])(label, line);
    if (this.settings.has(name)) throw badLine(line, `${name} is given twice.`);
    if (name.endsWith('version') && joined(words) !== String(LOG_VERSION)) {
      throw codedError(
        'unsupported-version',
        `Line ${line}: only version ${LOG_VERSION} can be read, not ${quote(joined(words))}.`,
        { line },
      );
    }
    this.settings.set(name, { words, line });
    this.lines.set(name === 'face up' ? 'faceUp' : name, line);
  }

  private choice(setting: string, kind: string, choices: readonly string[]): string | undefined {
    const given = this.settings.get(setting);
    return given && nameFinder(kind, choices)(given.words, given.line);
  }

  private deck(): Deck {
    const name = this.choice('deck', 'deck', Object.keys(NAMED_DECKS));
    if (name && this.categories.length > 0)
      throw badLine(this.lines.get('deck')!, 'give a deck or categories, not both.');
    const deck =
      this.categories.length > 0
        ? { categories: this.categories }
        : NAMED_DECKS[name ?? 'classic']!;
    const answering = this.choice('answering', 'way of answering', ['first', 'all']) as
      | Answering
      | undefined;
    return answering ? { ...deck, answering } : deck;
  }

  private players(deck: Deck, faceUp: readonly string[], nextLine: number): Player[] {
    const given = this.settings.get('players');
    if (!given)
      throw badLine(
        nextLine,
        'a line such as "players: Ann, Bob, Cy" must come before the events.',
      );
    const entries = splitAt(given.words, ',');
    const seats = entries.map(readSeat);
    // In "Player 1, Player 2" the numbers are all that tells the names apart.
    if (seats.length > 1 && seats.every(({ name }) => name === seats[0]!.name)) {
      return seatPlayers(deck, entries.map(joined), { faceUp });
    }
    if (seats.every((seat): seat is Player => seat.handSize !== undefined)) return seats;
    if (seats.some(({ handSize }) => handSize !== undefined))
      throw badLine(given.line, 'give the size of every hand, or of none.');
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
    const given = this.settings.get('face up');
    const findCard = nameFinder('card', cards);
    const faceUp = given
      ? splitAt(given.words, ',').map((words) => findCard(words, given.line))
      : [];
    // Too many face-up cards are reported, with their cause, when the evidence is checked.
    const counted = Math.max(0, Math.min(faceUp.length, cards.length - deck.categories.length));
    return {
      ...deck,
      players: this.players(deck, faceUp.slice(0, counted), nextLine),
      ...(faceUp.length > 0 && { faceUp }),
      events: [],
    };
  }
}
