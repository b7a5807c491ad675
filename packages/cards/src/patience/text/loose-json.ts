// JSON as people type it: with comments, trailing commas, bare field names, and single or curly
// quotes. `JSON.parse` reads none of these, lets a field stand twice, and names no line.
import { codedError, quote, splitLines } from '#internal';

const MAX_DEPTH = 16;
const SPACE = /(?:[\s\u200B\u2060]|(?:\/\/|#|```).*|\/\*[\s\S]*?\*\/)*/y;
const STRING =
  /"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)*'|[“”„][^“”"\r\n]*[“”"]|[‘’‚][^‘’\r\n]*[‘’]/y;
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w$-])/iy;
const WORD = /[\w$-]+/y;

/** Reads one value. `spell` gives each field name its usual spelling. Throws `invalid-json`. */
export function parseLooseJson(text: string, spell: (name: string) => string): unknown {
  let at = 0;

  function fail(problem: string): never {
    const line = splitLines(text.slice(0, at)).length;
    throw codedError('invalid-json', `Line ${line}: ${problem}.`, { line });
  }

  function match(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  }

  function expected(what: string): never {
    const [rest] = splitLines(text.slice(at, at + 20));
    fail(`expected ${what}, but ${rest ? `found ${quote(rest)}` : 'the text ends'}`);
  }

  function takes(sign: string): boolean {
    match(SPACE);
    if (text[at] !== sign) return false;
    at++;
    return true;
  }

  function readString(): string | undefined {
    const inner = match(STRING)?.slice(1, -1);
    if (inner === undefined) return undefined;
    const signs: Record<string, string> = { '"': '\\"', "\\'": "'", '\t': ' ' };
    try {
      return JSON.parse(`"${inner.replace(/\\.|["\t]/g, (sign) => signs[sign] ?? sign)}"`);
    } catch {
      fail(`${quote(inner)} holds a backslash or a control character that JSON does not allow`);
    }
  }

  function readItems(close: string, readItem: () => void): void {
    while (!takes(close)) {
      readItem();
      if (takes(close)) return;
      if (!takes(',')) expected(`"," or "${close}"`);
    }
  }

  function readObject(depth: number): unknown {
    const fields = new Map<string, unknown>();
    readItems('}', () => {
      const name = spell(readString() ?? match(WORD) ?? expected('the name of a field'));
      if (fields.has(name)) fail(`the field ${quote(name)} is given twice`);
      if (!takes(':')) expected(`":" after ${quote(name)}`);
      fields.set(name, readValue(depth + 1));
    });
    return Object.fromEntries(fields);
  }

  function readValue(depth: number): unknown {
    if (depth > MAX_DEPTH) fail(`the brackets are nested over ${MAX_DEPTH} deep`);
    if (takes('{')) return readObject(depth);
    if (takes('[')) {
      const items: unknown[] = [];
      readItems(']', () => items.push(readValue(depth + 1)));
      return items;
    }
    const number = match(NUMBER);
    if (number) return Number(number);
    const constant = match(/(?:true|false|null)\b/iy);
    if (constant) return JSON.parse(constant.toLowerCase());
    return readString() ?? expected('a value, with text in quotes');
  }

  const value = readValue(0);
  match(SPACE);
  if (at < text.length) expected('nothing more');
  return value;
}
