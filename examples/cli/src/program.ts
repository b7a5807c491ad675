import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { addClue } from './clue/commands';
import { addEnigma } from './enigma/commands';
import { type Context, createContext } from './frame/context';
import { reportFailure, usageError } from './frame/failure';
import { examples } from './frame/flags';
import { requireName } from './frame/names';
import { addPath } from './paths/commands';
import { addPatience } from './patience/commands';
import { addSave } from './saves/commands';
import { columnsOf, type Host } from './terminal/host';
import { listed } from './terminal/words';

const CONVENTIONS = `
A file may be given as - for standard input.

Exit codes:
  0 yes   1 a proven no   2 bad usage or input   3 undecided   130 Ctrl-C`;

/** Commander's own `help` goes only one level down, and passes over a name that it does not know. */
function addHelp(program: Command): void {
  program
    .command('help')
    .description('print the help of a command')
    .argument('[command...]', 'the words after parlour')
    .addHelpText('after', examples('help patience solve'))
    .action((words: string[]) => {
      const asked = words.reduce((parent, word) => {
        const names = parent.commands.map((command) => command.name());
        return parent.commands[names.indexOf(requireName('command', word, names))]!;
      }, program);
      asked.help();
    });
}

/** The tree of commands. What commander itself would print, such as help, goes to `write`. */
export function createProgram(context: Context, write: (text: string) => void): Command {
  const program = new Command('parlour')
    .description('Deal, solve and check the games of Parlour.')
    .option('--json', 'print the result, or the error, as one line of JSON')
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .configureHelp({ showGlobalOptions: true, helpWidth: columnsOf(context.host) })
    .configureOutput({ writeOut: write, writeErr: write, outputError: () => {} })
    .exitOverride();
  for (const add of [addPatience, addPath, addClue, addEnigma, addSave]) add(program, context);
  addHelp(program);
  return program
    .addHelpText(
      'after',
      examples(
        'patience solve freecell 617',
        'path find maze.txt --from S --to G',
        'clue notebook evening.txt',
        `enigma solve "U D2' U3"`,
        'save verify game.json',
      ),
    )
    .addHelpText('after', CONVENTIONS);
}

/** Commander's complaint as one sentence, with the way to a command that lacks its group. */
function describeMisuse({ code, message }: CommanderError, program: Command): string {
  if (code === 'commander.help') return 'A command is missing. See parlour --help.';
  const [complaint = '', guess] = message.replace(/^error: /, '').split(/\n(?=\(Did you mean)/);
  const sentence = `${complaint[0]?.toUpperCase()}${complaint.slice(1)}`.replace(/\.?$/, '.');
  const homes = program.commands
    .filter(({ commands }) => commands.some((command) => command.name() === program.args[0]))
    .map((group) => `${group.name()} ${program.args[0]}`);
  if (homes.length > 0) return `${sentence} Did you mean ${homes.join(' or ')}?`;
  if (guess) return `${sentence} ${guess.slice(1, -1)}`;
  const words = ['parlour'];
  let reached = program;
  for (const word of program.args) {
    const next = reached.commands.find((command) => command.name() === word);
    if (!next) break;
    words.push(word);
    reached = next;
  }
  const names = reached.commands.map((command) => command.name());
  if (code === 'commander.unknownCommand') return `${sentence} Choose ${listed(names, 'or')}.`;
  return `${sentence} See ${words.join(' ')} --help.`;
}

async function dispatch(args: readonly string[], context: Context): Promise<void> {
  let text = '';
  const program = createProgram(context, (more) => {
    text += more;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const lines = text.trimEnd().split('\n');
    if (error.code === 'commander.version') {
      return context.answer({ result: { status: 'ok', version }, lines });
    }
    if (error.exitCode === 0) return context.out.print(lines);
    if (error.code === 'commander.help' && !context.json) await context.err.print([...lines, '']);
    throw usageError(describeMisuse(error, program));
  }
}

/** Runs `parlour` with these arguments, and gives its exit code. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  // Looked for by hand, so that it holds for a command line that commander refuses.
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const context = createContext(host, { json: flags.includes('--json') });
  try {
    await dispatch(args, context);
    return context.exitCode();
  } catch (error) {
    return reportFailure(error, context);
  }
}
