import { codedError, quote } from '#internal';
import { badLine } from './words';

/** A log that states no version is of version 1, whatever this becomes. */
export const LOG_VERSION = 1;

const VERSION_LINE = /^[\s"]*(?:format[\s_-]*)?version[\s"]*:([^#]*)/i;

/** Runs before all else, since a later version may have lines that this one cannot even split. */
export function checkVersion(lines: readonly string[]): void {
  for (const [index, content] of lines.entries()) {
    const text = VERSION_LINE.exec(content)?.[1]?.trim();
    if (text === undefined) continue;
    const line = index + 1;
    const version = /^\d{1,9}(\.\d*)?$/.test(text) ? Number(text) : 0;
    if (version > LOG_VERSION) {
      throw codedError(
        'log-newer',
        `Line ${line}: the log has format version ${version}, and only version ${LOG_VERSION} can be read.`,
        { line, version },
      );
    }
    if (version < 1)
      throw badLine(
        line,
        'bad-version',
        `the format version is ${LOG_VERSION}, not ${quote(text)}.`,
      );
  }
}
