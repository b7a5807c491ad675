// Text and its style travel apart until the moment of printing. Every piece of text is made
// harmless there, so nothing from a user's file can reach the terminal as a control character.

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof STYLES;
export type Span = string | { readonly text: string; readonly style: Style };
export type Line = Span | readonly Span[];

/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;

/** The text with each unsafe character written as `\u001b`, which JSON reads back. */
export function harmless(text: string): string {
  return text.replace(
    UNSAFE,
    (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function styled(style: Style, text: string): Span {
  return { text, style };
}

export function formatLine(line: Line, { colour }: { readonly colour: boolean }): string {
  const spans = [line].flat().map((span) => {
    if (typeof span === 'string') return harmless(span);
    return colour && span.text !== ''
      ? `\x1b[${STYLES[span.style]}m${harmless(span.text)}\x1b[0m`
      : harmless(span.text);
  });
  return spans.join('').trimEnd();
}

/** About how many columns a span takes. */
function widthOf(span: Span): number {
  const text = harmless(typeof span === 'string' ? span : span.text);
  return [...text.replace(/[\p{M}\p{Cf}]/gu, '').replace(WIDE, '..')].length;
}

/** Rows in columns. `align` has an `l` or an `r` for each column; its last holds for the rest. */
export function table(rows: readonly (readonly Span[])[], align = 'l'): Line[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    }
  }
  return rows.map((row) =>
    row.flatMap((cell, column) => {
      const padding = ' '.repeat(widths[column]! - widthOf(cell));
      return (align[column] ?? align.at(-1)) === 'r'
        ? [padding, cell, '  ']
        : [cell, padding, '  '];
    }),
  );
}
