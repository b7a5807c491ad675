import { nearestWord, quote, requireText, tidyLine } from '#internal';
import { readRank, readSuit } from '../../deck/notation';
import { builtIn, canonicalRules } from '../identity';
import { compileRules } from '../rules/compile';
import { isRecord, merge } from '../rules/extend';
import { rulesError } from '../rules/fields';
import type { Rules } from '../rules/types';
import { refuseNewer, validateRules } from '../rules/validate';
import { variants } from '../variants';
import { parseLooseJson } from './loose-json';

const MAX_FILE_TEXT = 200_000;
const TWO_WORDS =
  /^(format(?=version)|top(?=rank)|per(?=row)|row(?=height)|covered(?=by)|onto(?=empty)|show(?=top)|(?:move|pass)(?=cost))(\w)/;

/** `Tableau`, `top_rank` and `top-rank` are `tableau` and `topRank`. */
function spellField(typed: string): string {
  const name = tidyLine(typed).toLowerCase();
  const joined = name.replace(/[-_ ]/g, '');
  if (!TWO_WORDS.test(joined)) return name;
  return joined.replace(TWO_WORDS, (_, first: string, next: string) => first + next.toUpperCase());
}

/** Words in either case, `color`, suit symbols, ranks such as `K`, and numbers in quotes. */
function spellValue(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return value.map((item) => spellValue(item, field));
  if (isRecord(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, spellValue(inner, name)]),
    );
  }
  if (typeof value !== 'string') return value;
  if (['id', 'name', '$schema'].includes(field)) return value.trim();
  const upper = tidyLine(value).toUpperCase();
  const word = upper.toLowerCase().replace(/[- _]colou?r$/, '-colour');
  if (field === 'suit' || field === 'suits') return readSuit(upper) ?? word;
  if (field === 'space' || field === 'topRank') return readRank(upper) ?? word;
  if (field === 'card') return upper;
  return /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false)$/.test(word) ? JSON.parse(word) : word;
}

function findBase(id: unknown): Rules {
  const base = typeof id === 'string' ? builtIn(id) : undefined;
  if (base) return base;
  const meant = typeof id === 'string' ? nearestWord(id, Object.keys(variants)) : undefined;
  const advice = meant ? `. Did you mean "${meant}"?` : '';
  throw rulesError('extends', `must name a built-in game, not ${quote(id)}${advice}`, {
    problem: 'value',
    found: quote(id),
    ...(meant && { meant }),
  });
}

/** A variant inherits everything but its version and its names. */
function resolveBase(file: unknown): unknown {
  if (!isRecord(file) || !Object.hasOwn(file, 'extends')) return file;
  refuseNewer(file);
  const { extends: id, ...patch } = file;
  const base = { ...findBase(id), formatVersion: undefined, id: undefined, name: undefined };
  // Removed fields leave a trace, so that a misspelt one is refused like any other.
  return merge(base, patch, true);
}

/**
 * Reads and checks a rule file: JSON, with comments and trailing commas allowed. With
 * `"extends": "klondike-1"` it holds only what differs from that game.
 */
export function parseRules(text: string): Rules {
  const typed = parseLooseJson(requireText('A rule file', text, MAX_FILE_TEXT), spellField);
  const file = resolveBase(spellValue(typed, ''));
  validateRules(file);
  const rules: Rules = JSON.parse(canonicalRules(file));
  compileRules(rules);
  return rules;
}

/** The rules as a file that `parseRules` reads back, with its version and names first. */
export function formatRules(rules: Rules): string {
  validateRules(rules);
  const { formatVersion, id, name, ...rest } = rules;
  return `${JSON.stringify({ formatVersion, id, name, ...rest }, null, 2)}\n`;
}
