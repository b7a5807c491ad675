import { codedError } from '#internal';
import { readClaim, readTheory } from '../claims';
import { ENVELOPE } from '../names';
import { LIMITS, readPlayer, type Seating } from '../seating';
import type { ClueEvent } from '../types';
import { type Cast, OpenSuggestion } from './answers';
import type { Cursor } from './cursor';
import { Lexicon } from './lexicon';
import {
  CARD_ALIASES,
  CROWDS,
  FIRST_PERSON,
  LABELS,
  SOMEONE,
  VERDICTS,
  type Verb,
} from './vocabulary';

const OPENING_VERBS = ['holds', 'suggests', 'reveals', 'accuses', 'has', 'lacks'];

/** Reads the lines below the heading, one by one. */
export class EventReader {
  readonly events: ClueEvent[] = [];
  private readonly cast: Cast;
  /** The last event, if it is a suggestion. */
  private open: OpenSuggestion | undefined;

  /** `me` is the player who is meant by "I". */
  constructor(seating: Seating, me: string | undefined) {
    const aliases = new Map(me === undefined ? [] : FIRST_PERSON.map((word) => [word, me]));
    this.cast = {
      seating,
      cards: new Lexicon('card', seating.cards, CARD_ALIASES),
      players: new Lexicon('player', seating.holders.slice(0, -1), aliases),
      holders: new Lexicon('holder', seating.holders, aliases),
    };
  }

  read(cursor: Cursor): void {
    const { players, holders } = this.cast;
    this.skipNumber(cursor);
    if (!cursor.more()) return;
    const start = cursor.at;
    const subject = cursor.name(holders);
    if (subject === undefined && !cursor.phrase(CROWDS) && !cursor.phrase(LABELS))
      throw cursor.unknown(players);
    cursor.skip(':');
    const listed = subject === undefined || [',', 'and', '&', '+', '/'].includes(cursor.key);
    const verb = listed ? undefined : this.readVerb(cursor);
    if (listed || verb === 'passes' || verb === 'shows') {
      cursor.at = start;
      this.readAnswers(cursor);
    } else if (verb === undefined) {
      throw cursor.verbMissing(start, [
        ...OPENING_VERBS,
        ...(this.open ? ['passes', 'shows'] : []),
      ]);
    } else {
      this.open = undefined;
      for (const event of this.readEvents(cursor, subject, verb)) this.add(event);
      cursor.finish();
    }
  }

  /** With no suggestion to answer, "Bob shows me the Rope" is a card seen. */
  private readVerb(cursor: Cursor): Verb | undefined {
    const { cards } = this.cast;
    const verb = cursor.verb(cards);
    if (verb !== 'shows' || this.open) return verb;
    if (!cursor.sees(cards)) cursor.phrase(SOMEONE);
    return cursor.sees(cards) ? 'reveals' : verb;
  }

  /** A bullet, "3." or "Turn 3:". */
  private skipNumber(cursor: Cursor): void {
    while (cursor.more() && !cursor.sees(this.cast.holders)) {
      const numbered = cursor.attempt(() => {
        cursor.skip('turn', 'round');
        return /^\d+$/.test(cursor.key) ? ++cursor.at : undefined;
      });
      if (numbered === undefined) return;
    }
  }

  private add(event: ClueEvent): void {
    if (this.events.length === LIMITS.events) {
      const message = `events: a log holds at most ${LIMITS.events} events.`;
      throw codedError('too-large', message, { field: 'events', limit: LIMITS.events });
    }
    readClaim(this.cast.seating, event, this.events.length);
    this.events.push(event);
  }

  private readAnswers(cursor: Cursor): void {
    if (!this.open) {
      throw cursor.fail(
        'no-suggestion',
        'only an answer starts like this, and no suggestion comes before it.',
      );
    }
    const event = this.open.read(cursor);
    this.events.pop();
    this.add(event);
  }

  private readEvents(cursor: Cursor, player: string, verb: Verb): ClueEvent[] {
    const { seating } = this.cast;
    if (verb === 'suggests') {
      readPlayer(seating, player, this.events.length);
      this.open = new OpenSuggestion(this.cast, player, this.readTheory(cursor));
      return [this.open.read(cursor)];
    }
    if (verb.endsWith('accuses')) {
      const cards = this.readTheory(cursor);
      const correct = verb === 'accuses' ? this.readVerdict(cursor) : verb === 'rightly accuses';
      return [{ type: 'accusation', player, cards, correct }];
    }
    const links = verb === 'lacks' ? ['or', 'nor'] : [];
    const cards = cursor.cards(this.cast.cards, LIMITS.cards + 1, links);
    if (['or', '?'].includes(cursor.key) || cursor.sees(this.cast.players)) cursor.finish();
    if (cursor.more() || (cards.length === 0 && verb !== 'holds'))
      throw cursor.unknown(this.cast.cards);
    const wholeHand =
      verb === 'has' &&
      player !== ENVELOPE &&
      cards.length > 1 &&
      cards.length === seating.sizes[seating.holderIndex.get(player)!];
    if (verb === 'holds' || wholeHand) return [{ type: 'hand', player, cards }];
    return cards.map((card) =>
      verb === 'reveals'
        ? { type: 'reveal', player, card }
        : { type: 'note', holder: player, card, held: verb === 'has' },
    );
  }

  private readTheory(cursor: Cursor): string[] {
    const { seating, cards: deck, players } = this.cast;
    const cards = cursor.cards(deck, seating.categories.length);
    const endsEarly = (): boolean =>
      !cursor.more() || cursor.sees(players) || CROWDS.has(cursor.key) || VERDICTS.has(cursor.key);
    if (cards.length < seating.categories.length && !endsEarly()) throw cursor.unknown(deck);
    readTheory(seating, cards, this.events.length);
    return cards;
  }

  private readVerdict(cursor: Cursor): boolean {
    while (cursor.more()) {
      const verdict = cursor.phrase(VERDICTS);
      if (verdict) return verdict === 'right';
      if (!cursor.skip('but', 'is', 'am', 'was', 'it', 'that', 'he', 'she', "'s")) break;
    }
    throw cursor.fail('verdict-missing', 'an accusation ends with "; right" or "; wrong".');
  }
}
