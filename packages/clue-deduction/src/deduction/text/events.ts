import { quote } from '#internal';
import { nearestName } from '../names';
import type { Seating } from '../seating';
import type { ClueEvent, Refutation } from '../types';
import { badLine, joined, keyword, nameFinder, splitAt, VERBS, type Word } from './words';

const OPENING_VERBS = ['holds', 'suggests', 'reveals', 'accuses', 'has', 'lacks'];
const ANSWERING_VERBS = ['passes', 'pass', 'shows'];

/** `subject verb object`, as it stands between semicolons. */
interface Clause {
  readonly subject: readonly Word[];
  readonly verb: string;
  readonly object: readonly Word[];
}

function readClause(words: readonly Word[], verbs: readonly string[], line: number): Clause {
  const at = words.findIndex((word) => VERBS.includes(keyword(word)));
  const verb = keyword(words[at]);
  if (verbs.includes(verb))
    return { subject: words.slice(0, at), verb, object: words.slice(at + 1) };
  const hint =
    at < 0 && words.length > 1 ? ` Did you mean ${quote(nearestName(words[1]!.text, verbs))}?` : '';
  throw badLine(
    line,
    `${quote(joined(words))} needs a name and then one of: ${verbs.join(', ')}.${hint}`,
  );
}

/** A reader of the lines that are events, for these cards and players. */
export function eventReader(seating: Seating): (words: readonly Word[], line: number) => ClueEvent {
  const findCard = nameFinder('card', seating.cards);
  const findPlayer = nameFinder('player', seating.holders.slice(0, -1));
  const findHolder = nameFinder('holder', seating.holders);
  const findVerdict = nameFinder('verdict', ['right', 'wrong']);

  function readAnswers(
    parts: readonly Word[][],
    line: number,
  ): { passed: string[]; refuted: Refutation[] } {
    const passed: string[] = [];
    const refuted: Refutation[] = [];
    for (const part of parts) {
      const { subject, verb, object } = readClause(part, ANSWERING_VERBS, line);
      if (object.some((word) => keyword(word) === ','))
        throw badLine(line, 'put a semicolon between one answer and the next.');
      if (verb === 'shows')
        refuted.push({
          player: findPlayer(subject, line),
          ...(object.length > 0 && { card: findCard(object, line) }),
        });
      else if (object.length > 0 || subject.length === 0)
        throw badLine(line, `write a pass as "Ann passes", not ${quote(joined(part))}.`);
      else for (const name of splitAt(subject, ',')) passed.push(findPlayer(name, line));
    }
    return { passed, refuted };
  }

  return (words, line) => {
    const [first = [], ...rest] = splitAt(words, ';');
    const { subject, verb, object } = readClause(first, OPENING_VERBS, line);
    if (verb !== 'suggests' && rest.length !== Number(verb === 'accuses')) {
      throw badLine(
        line,
        verb === 'accuses'
          ? 'an accusation ends with "; right" or "; wrong".'
          : 'write one event on each line.',
      );
    }
    const player = (verb === 'has' || verb === 'lacks' ? findHolder : findPlayer)(subject, line);
    const cards = splitAt(object, ',').map((name) => findCard(name, line));
    if (verb === 'holds') return { type: 'hand', player, cards };
    if (verb === 'suggests')
      return { type: 'suggestion', player, cards, ...readAnswers(rest, line) };
    if (verb === 'accuses')
      return {
        type: 'accusation',
        player,
        cards,
        correct: findVerdict(rest[0]!, line) === 'right',
      };
    if (cards.length !== 1)
      throw badLine(line, `"${verb}" takes one card; "holds" gives a whole hand.`);
    return verb === 'reveals'
      ? { type: 'reveal', player, card: cards[0]! }
      : { type: 'note', holder: player, card: cards[0]!, held: verb === 'has' };
  };
}
