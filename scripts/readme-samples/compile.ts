import { join } from 'node:path';
import ts from 'typescript';
import { root } from './find-docs';
import type { Fault } from './samples';

/** A reader's project: `strict`, with Node's and the browser's types, and the packages by name. */
function compilerOptions(): ts.CompilerOptions {
  const base = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile).config;
  const paths: Record<string, string[]> = base.compilerOptions.paths;
  return {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    resolveJsonModule: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    jsx: ts.JsxEmit.ReactJSX,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
    paths: Object.fromEntries(
      Object.entries(paths).map(([name, files]) => [name, files.map((file) => join(root, file))]),
    ),
  };
}

function toFault({ file, start = 0, messageText, code }: ts.Diagnostic): Fault {
  return {
    line: (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1,
    message: `${ts.flattenDiagnosticMessageText(messageText, '\n')} (TS${code})`,
  };
}

/** Makes one program of all the files, and returns a function that gives the errors of one. */
export function compile(files: readonly string[]): (file: string) => Fault[] {
  const program = ts.createProgram(files, compilerOptions());
  return (file) => {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is not among the compiled samples.`);
    const syntax = program.getSyntacticDiagnostics(source);
    return (syntax.length > 0 ? syntax : program.getSemanticDiagnostics(source)).map(toFault);
  };
}
