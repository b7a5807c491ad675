import { quote } from '#internal';
import { HEAP } from '../names';
import { answerersOf, type Seating } from '../seating';
import type { Refutation, SuggestionEvent } from '../types';
import type { Cursor } from './cursor';
import type { Lexicon } from './lexicon';
import { CROWDS, LABELS, SOMEONE, UNSEEN_CARD, VERBS } from './vocabulary';

/** The names that the events of a log may use. */
export interface Cast {
  readonly seating: Seating;
  readonly cards: Lexicon;
  readonly players: Lexicon;
  readonly holders: Lexicon;
}

const ANSWERING_VERBS = ['passes', 'shows'];
const LINKS = ['but', 'then', 'too'];

/** A suggestion whose answers are being read, from its own line or those below it. */
export class OpenSuggestion {
  private readonly passed: string[] = [];
  private readonly refuted: Refutation[] = [];
  /** Set once all who are not named are said to pass. With `all`, nobody may show a card. */
  private unnamed: 'all' | 'others' | undefined;

  constructor(
    private readonly cast: Cast,
    private readonly player: string,
    private readonly cards: readonly string[],
  ) {}

  /** Reads the rest of a line, and gives the suggestion as it stands then. */
  read(cursor: Cursor): SuggestionEvent {
    while (cursor.more()) {
      if (cursor.sees(this.cast.players)) this.readNamed(cursor);
      else if (!cursor.skip(...LINKS) && !this.readCrowd(cursor) && !this.readLabelled(cursor))
        this.refuse(cursor);
    }
    const { player, cards, passed, refuted } = this;
    const rest = this.unnamed ? this.othersWhoPass(cursor) : [];
    return { type: 'suggestion', player, cards, passed: [...passed, ...rest], refuted };
  }

  private refuse(cursor: Cursor): never {
    if (cursor.sees(this.cast.cards)) cursor.finish();
    throw cursor.unknown(this.cast.players);
  }

  /** "Bob and Cy pass", or "Di shows the Rope". */
  private readNamed(cursor: Cursor): void {
    const start = cursor.at;
    const names: string[] = [];
    for (let name = cursor.name(this.cast.players); name !== undefined; ) {
      names.push(name);
      const listed = cursor.skip(',', '&', '+', '/', ':');
      const goesOn = cursor.skip('and') || listed;
      name = cursor.name(this.cast.players);
      if (name !== undefined && !goesOn) throw cursor.verbMissing(start, ANSWERING_VERBS);
    }
    cursor.skip('both', 'all', 'each', 'also');
    const verb = cursor.verb(this.cast.cards);
    const shows = verb === 'shows' || (verb === 'has' && cursor.sees(this.cast.cards));
    if (verb !== 'passes' && !shows) throw cursor.verbMissing(start, ANSWERING_VERBS);
    if (verb === 'passes') {
      if (!cursor.sees(this.cast.players)) cursor.phrase(UNSEEN_CARD);
      for (const name of names) this.passed.push(name);
      return;
    }
    const card = this.readShown(cursor);
    if (card !== undefined && names.length > 1)
      throw cursor.fail(
        'shared-card',
        'only one player can show a card. Write each answer by itself.',
      );
    for (const player of names) this.refuted.push({ player, ...(card && { card }) });
  }

  /** "Shown by Di", or "passed: Bob, Cy". The list ends before a name that has a verb of its own. */
  private readLabelled(cursor: Cursor): boolean {
    const { players } = this.cast;
    const label = cursor.phrase(LABELS);
    if (!label) return false;
    const next = (): string | undefined =>
      cursor.attempt(() => {
        cursor.skip(',', '&');
        cursor.skip('and');
        const name = cursor.name(players);
        return cursor.phrase(VERBS) ? undefined : name;
      });
    let player = next();
    if (player === undefined) throw cursor.unknown(players);
    for (; player !== undefined; player = next()) {
      if (label === 'passes') this.passed.push(player);
      else this.refuted.push({ player });
    }
    return true;
  }

  /** What follows "shows": perhaps a card, and before or after it perhaps the suggester. */
  private readShown(cursor: Cursor): string | undefined {
    const { cards, players } = this.cast;
    const suggester = (): true | undefined =>
      cursor.attempt(() => {
        cursor.skip('to');
        const name = cursor.name(players);
        return (name === undefined ? cursor.phrase(SOMEONE) : name === this.player)
          ? true
          : undefined;
      });
    // In "Green shows Plum the Rope", Plum is the suggester; in "Green shows Plum", the card.
    let card = cursor.attempt(() => {
      const first = cursor.name(cards);
      return cursor.sees(cards) || cursor.phrase(UNSEEN_CARD) ? undefined : first;
    });
    if (card === undefined) {
      suggester();
      if (!cursor.sees(cards) && !cursor.skip('?')) cursor.phrase(UNSEEN_CARD);
      card = cursor.attempt(() => {
        // After a mark, a name that is also a player's starts the next answer.
        const marked = cursor.skip(':', '(', '-', '=');
        const found = cursor.name(cards);
        return marked && cursor.verb(cards) ? undefined : found;
      });
    }
    if (cursor.key === 'to') suggester();
    const start = cursor.at;
    const runsOn = cursor.more() && cursor.at === start && !cursor.sees(players);
    if (runsOn && card === undefined && !LINKS.includes(cursor.key)) throw cursor.unknown(cards);
    if (runsOn && !cursor.skip(...LINKS)) cursor.finish();
    return card;
  }

  /** "Nobody shows", or "everyone else passes". */
  private readCrowd(cursor: Cursor): boolean {
    const start = cursor.at;
    const crowd = cursor.phrase(CROWDS);
    if (!crowd) return false;
    const denied = crowd.startsWith('nobody');
    const verb = cursor.verb(this.cast.cards);
    // In "Bob passes (no answer)", the last words may be about Bob alone.
    const bare = verb === undefined && denied && this.passed.length === 0 && !cursor.more();
    if (!bare && verb !== (denied ? 'shows' : 'passes')) throw unclearPasses(cursor, start);
    if (!cursor.sees(this.cast.players)) cursor.phrase(UNSEEN_CARD);
    if (this.unnamed !== 'all') this.unnamed = crowd.endsWith('else') ? 'others' : 'all';
    return true;
  }

  private othersWhoPass(cursor: Cursor): string[] {
    const { seating } = this.cast;
    const order = answerersOf(seating, seating.holderIndex.get(this.player)!)
      .map((seat) => seating.holders[seat]!)
      .filter((name) => name !== HEAP);
    const showers = this.refuted.map(({ player }) => player);
    const rest = order.filter((name) => !this.passed.includes(name) && !showers.includes(name));
    // Where the first to show a card ends the round, those who sit after them were never asked.
    const unasked = (name: string): boolean =>
      seating.answering === 'first' && order.indexOf(name) > order.indexOf(showers[0]!);
    if (showers.length > 0 && (this.unnamed === 'all' || rest.some(unasked)))
      throw unclearPasses(cursor);
    return rest;
  }
}

function unclearPasses(cursor: Cursor, from?: number): Error {
  const where = from === undefined ? 'it' : `from ${quote(cursor.excerpt(from))} it`;
  return cursor.fail(
    'unclear-answers',
    `${where} is not clear who passed. Name them, as in "Bob and Cy pass; Di shows".`,
  );
}
