import type { Command } from 'commander';
import { action, type Context } from '../frame/context';
import { addLimits, examples, wholeNumber } from '../frame/flags';
import { addSaveFlags } from '../frame/saving';
import { scramble } from './scramble';
import { solveEnigma } from './solve';

const LEVEL = 'the colouring, from spark to enigma';

export function addEnigma(program: Command, context: Context): void {
  const enigma = program
    .command('enigma')
    .description("scramble and solve Engel's Enigma")
    .helpCommand(false)
    .addHelpText('after', examples('enigma scramble | parlour enigma solve -'));

  enigma
    .command('scramble')
    .description('print random turns, or a random position')
    .option('--turns <count>', 'how many turns (default: 40)', wholeNumber(1, 1000))
    .option('--position', 'print a position, drawn uniformly, in place of turns')
    .option('--level <id>', LEVEL, 'enigma')
    .option('--seed <text>', 'give the same scramble for the same seed')
    .addHelpText(
      'after',
      examples(
        'enigma scramble --turns 12 --seed Tuesday',
        'enigma scramble --position --level turnstile',
      ),
    )
    .action(action(context, scramble));

  const solve = enigma
    .command('solve')
    .description('find turns that solve a position')
    .argument(
      '<scramble...>',
      'turns, a position or the 52 colour numbers; or a file with one of them',
    )
    .option('--level <id>', LEVEL, 'enigma')
    .option('--optimal', 'accept only a solution that is proven shortest');
  addLimits(addSaveFlags(solve))
    .addHelpText(
      'after',
      '\nWith --max-ms or --max-work, it spends that limit on finding a shorter solution.',
    )
    .addHelpText(
      'after',
      examples(
        `enigma solve "U D2' U3" --optimal`,
        'enigma solve scramble.txt --level petals --save solved.json',
      ),
    )
    .action(action(context, solveEnigma));
}
