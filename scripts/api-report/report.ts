import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

/** One entry point of a built package. */
export interface EntryPoint {
  /** The package's folder. */
  readonly folder: string;
  /** The name of its declarations in `dist`, and of its report in `api`. */
  readonly name: string;
}

const { Error: refuse, None: allow } = ExtractorLogLevel;

function configure({ folder, name }: EntryPoint, scratch: string): ExtractorConfig {
  const declarations = join(folder, 'dist', `${name}.d.ts`);
  const compilerOptions = {
    strict: true,
    lib: ['es2023'],
    types: [],
    module: 'esnext',
    moduleResolution: 'bundler',
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(folder, 'api'),
        reportTempFolder: scratch,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: refuse } },
        extractorMessageReporting: {
          default: { logLevel: allow },
          'ae-forgotten-export': { logLevel: refuse, addToApiReportFile: false },
        },
        tsdocMessageReporting: { default: { logLevel: allow } },
      },
    },
  });
}

/**
 * Compares an entry point with its checked-in report, or with `update` rewrites that.
 * Returns what is wrong, with the difference if there is one.
 */
export function checkReport(entryPoint: EntryPoint, { update = false } = {}): string[] {
  const scratch = mkdtempSync(join(tmpdir(), 'parlour-api-'));
  const faults: string[] = [];
  try {
    if (update) mkdirSync(join(entryPoint.folder, 'api'), { recursive: true });
    const { succeeded } = Extractor.invoke(configure(entryPoint, scratch), {
      localBuild: update,
      printApiReportDiff: !update,
      messageCallback(message) {
        const { logLevel } = message;
        if (logLevel === refuse || logLevel === ExtractorLogLevel.Warning) {
          faults.push(message.formatMessageWithLocation(entryPoint.folder));
        }
        message.handled = true;
      },
    });
    return succeeded ? [] : faults;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
