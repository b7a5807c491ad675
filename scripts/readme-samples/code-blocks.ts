/** A fenced block of a Markdown file. */
export interface CodeBlock {
  /** The line of the opening fence, from 1. */
  readonly line: number;
  readonly language: string;
  /** What follows the language on the opening fence. */
  readonly words: readonly string[];
  readonly lines: readonly string[];
  readonly closed: boolean;
}

/** A fence may be indented, as in a list, or quoted. */
const OPENING = /^([ \t>]*)(`{3,}(?=[^`]*$)|~{3,})(.*)$/;

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r?\n/);
}

export function readCodeBlocks(markdown: string): CodeBlock[] {
  const all = splitLines(markdown);
  const blocks: CodeBlock[] = [];
  for (let index = 0; index < all.length; index++) {
    const [, margin = '', fence, info = ''] = OPENING.exec(all[index]!) ?? [];
    if (!fence) continue;
    const line = index + 1;
    const closing = new RegExp(`^[ \\t>]*${fence}${fence[0]}*\\s*$`);
    const indent = new RegExp(`^[ \\t>]{0,${margin.length}}`);
    const lines: string[] = [];
    while (++index < all.length && !closing.test(all[index]!)) {
      lines.push(all[index]!.replace(indent, ''));
    }
    const [language = '', ...words] = info.trim().split(/\s+/);
    blocks.push({
      line,
      language: language.toLowerCase(),
      words,
      lines,
      closed: index < all.length,
    });
  }
  return blocks;
}
