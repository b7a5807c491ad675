import { codedError, isParlourError, requireText, splitLines } from '#internal';
import { readSeating } from '../seating';
import type { Evidence } from '../types';
import { Cursor } from './cursor';
import { EventReader } from './events';
import { Heading, readSetting, settingName } from './heading';
import { checkVersion } from './version';
import { badLine, readWords, type Word } from './words';

const LONGEST_LOG = 4_000_000;
const LONGEST_LINE = 100_000;

/** Takes a log line by line: first the heading, and from the first line that is no setting, events. */
class LogReader {
  readonly heading = new Heading();
  private body: { table: Evidence; reader: EventReader; line: number } | undefined;

  read(words: readonly Word[], line: number): void {
    const setting = readSetting(words, line);
    if (setting && this.body && settingName(setting)) {
      const message = `a setting must come before the events, which start on line ${this.body.line}.`;
      throw badLine(line, 'late-setting', message);
    }
    const mayBeEvent = setting && this.heading.lines.has('players') && !settingName(setting, 1);
    const cursor = new Cursor(words, line);
    if (setting && !this.body && !mayBeEvent) this.heading.add(setting);
    else if (cursor.more()) this.openBody(line).reader.read(cursor);
  }

  private openBody(line: number): { table: Evidence; reader: EventReader } {
    if (!this.body) {
      const table = this.heading.finish(line);
      this.body = { table, reader: new EventReader(readSeating(table), this.heading.me), line };
    }
    return this.body;
  }

  finish(line: number): Evidence {
    const { table, reader } = this.openBody(line);
    return { ...table, events: reader.events };
  }
}

function checkLengths(lines: readonly string[]): void {
  const line = lines.findIndex((content) => content.length > LONGEST_LINE) + 1;
  if (line === 0) return;
  const message = `Line ${line}: a line holds at most ${LONGEST_LINE} characters.`;
  throw codedError('too-large', message, { line, limit: LONGEST_LINE });
}

/** Reads a log as a person types it. Every error names its line, and a misspelt name the nearest. */
export function parseLog(text: string): Evidence {
  const lines = splitLines(requireText('The log', text, LONGEST_LOG));
  checkLengths(lines);
  checkVersion(lines);
  const log = new LogReader();
  let line = 0;
  try {
    for (const content of lines) {
      line++;
      if (content !== '') log.read(readWords(content, line), line);
    }
    return log.finish(line);
  } catch (error) {
    if (!isParlourError(error) || error.details.line !== undefined) throw error;
    // A check of the evidence names a field or an event, where a typist needs the line.
    const { code, message, details } = error;
    line = log.heading.lines.get(String(details.field)) ?? line;
    const cause = message.slice(message.indexOf(': ') + 2);
    throw codedError(code, `Line ${line}: ${cause}`, { ...details, line });
  }
}
