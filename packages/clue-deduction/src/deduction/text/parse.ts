import { codedError, type ParlourError, requireText, splitLines } from '#internal';
import { readClaim } from '../claims';
import { LIMITS, readSeating } from '../seating';
import type { Evidence } from '../types';
import { eventReader } from './events';
import { Heading } from './heading';
import { badLine, keyword, readWords, VERBS, type Word } from './words';

const LONGEST_LOG = 4_000_000;
const LONGEST_LINE = 100_000;

/** Runs a check of the evidence, and has its error name a line in place of a field or an event. */
function atLine<T>(lineOf: (field: string) => number, check: () => T): T {
  try {
    return check();
  } catch (thrown) {
    const { code, message, details } = thrown as ParlourError;
    if (!details || details.line !== undefined) throw thrown;
    const line = lineOf(String(details.field));
    throw codedError(code, `Line ${line}: ${message.slice(message.indexOf(': ') + 2)}`, {
      ...details,
      line,
    });
  }
}

/** Where the colon of a line of the heading is, or -1 for an event. */
function settingColon(words: readonly Word[]): number {
  const at = words.findIndex((word) => keyword(word) === ':' || VERBS.includes(keyword(word)));
  return keyword(words[at]) === ':' ? at : -1;
}

/** Reads a log as a person types it. Every error names its line, and a misspelt name the nearest. */
export function parseLog(text: string): Evidence {
  const heading = new Heading();
  const eventLines: { words: Word[]; line: number }[] = [];
  const lines = splitLines(requireText('The log', text, LONGEST_LOG));
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    if (content.length > LONGEST_LINE) {
      throw codedError(
        'too-large',
        `Line ${line}: a line holds at most ${LONGEST_LINE} characters.`,
        { line, limit: LONGEST_LINE },
      );
    }
    const words = content === '' ? [] : readWords(content, line);
    if (words.length === 0) continue;
    const colon = settingColon(words);
    if (colon < 0) eventLines.push({ words: words.filter((word) => keyword(word) !== ':'), line });
    else if (eventLines.length > 0)
      throw badLine(
        line,
        `a setting must come before the events, which start on line ${eventLines[0]!.line}.`,
      );
    else heading.add(words.slice(0, colon), words.slice(colon + 1), line);
    if (eventLines.length > LIMITS.events) {
      throw codedError('too-large', `Line ${line}: a log holds at most ${LIMITS.events} events.`, {
        line,
        limit: LIMITS.events,
      });
    }
  }

  const firstEvent = eventLines[0]?.line ?? lines.length;
  const lineOf = (field: string): number => heading.lines.get(field) ?? firstEvent;
  const evidence = atLine(lineOf, () => heading.finish(firstEvent));
  const seating = atLine(lineOf, () => readSeating(evidence));
  const readEvent = eventReader(seating);
  const events = eventLines.map(({ words, line }, index) => {
    const event = readEvent(words, line);
    atLine(
      () => line,
      () => readClaim(seating, event, index),
    );
    return event;
  });
  return { ...evidence, events };
}
