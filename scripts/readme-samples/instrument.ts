import ts from 'typescript';
import type { Fault } from './samples';

/** The global through which a running sample reports. */
export const PROBE = '__sampleProbe';

/** What an instrumented sample calls. */
export interface Probe {
  /** A top-level statement starts at this line. */
  at(line: number): void;
  /** The line says `actual; // => expected`. */
  claim(line: number, actual: unknown, expected: unknown): void;
}

export interface Instrumented {
  readonly javascript: string;
  /** The lines that claim a value. */
  readonly claims: readonly number[];
  readonly faults: readonly Fault[];
}

const ARROW = /^\/\/\s*=>(.*)$/;

/** The text after the arrow of each `// =>` comment, by its position. Strings hold no comments. */
function findArrows(source: ts.SourceFile): Map<number, string> {
  const arrows = new Map<number, string>();
  function visit(node: ts.Node): void {
    if (ts.isJsxText(node) || ts.isJSDoc(node)) return;
    const children = node.getChildren(source);
    children.forEach(visit);
    if (children.length > 0) return;
    const trailing = ts.getTrailingCommentRanges(source.text, node.pos) ?? [];
    const leading = ts.getLeadingCommentRanges(source.text, node.pos) ?? [];
    for (const { pos, end } of [...trailing, ...leading]) {
      const value = ARROW.exec(source.text.slice(pos, end))?.[1];
      if (value !== undefined) arrows.set(pos, value.trim());
    }
  }
  visit(source);
  return arrows;
}

function isExpression(text: string): boolean {
  const { diagnostics } = ts.transpileModule(`(${text}\n);`, { reportDiagnostics: true });
  return diagnostics?.length === 0;
}

/** Turns a sample into JavaScript that tells the probe where it is and what it claims. */
export function instrument(code: string, fileName: string): Instrumented {
  const source = ts.createSourceFile(fileName, code, ts.ScriptTarget.ES2022, true);
  const lineAt = (position: number): number =>
    source.getLineAndCharacterOfPosition(position).line + 1;
  const arrows = findArrows(source);
  const insertions: { at: number; text: string }[] = [];
  const claims: number[] = [];
  const faults: Fault[] = [];

  function addClaim({ expression, end }: ts.ExpressionStatement): void {
    const comments = ts.getTrailingCommentRanges(code, end) ?? [];
    const position = comments.find(({ pos }) => arrows.has(pos))?.pos;
    if (position === undefined) return;
    const line = lineAt(position);
    const value = arrows.get(position)!;
    arrows.delete(position);
    if (!isExpression(value)) {
      faults.push({ line, message: `"${value}" after // => is not a JavaScript expression.` });
      return;
    }
    claims.push(line);
    insertions.push(
      { at: expression.getStart(), text: `${PROBE}.claim(${line}, (` },
      { at: expression.end, text: `), (${value}\n))` },
    );
  }

  function visit(node: ts.Node): void {
    if (ts.isExpressionStatement(node)) addClaim(node);
    ts.forEachChild(node, visit);
  }

  for (const statement of source.statements) {
    const at = statement.getStart();
    insertions.push({ at, text: `;${PROBE}.at(${lineAt(at)});` });
    visit(statement);
  }
  for (const position of arrows.keys()) {
    const message = 'Nothing checks this // =>. It must follow `expression;` on the same line.';
    faults.push({ line: lineAt(position), message });
  }

  const edited = insertions
    .sort((a, b) => a.at - b.at)
    .reduceRight((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at), code);
  const { outputText } = ts.transpileModule(edited, {
    fileName,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      moduleDetection: ts.ModuleDetectionKind.Force,
      jsx: ts.JsxEmit.ReactJSX,
    },
  });
  return { javascript: outputText, claims, faults };
}
