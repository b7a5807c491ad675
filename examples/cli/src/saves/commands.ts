import type { Command } from 'commander';
import { action, type Context } from '../frame/context';
import { examples } from '../frame/flags';
import { replaySave, verifySave } from './verify';

const SAVE = 'a save of patience, Clue or Enigma, or a game that one of their apps exported';

export function addSave(program: Command, context: Context): void {
  const save = program
    .command('save')
    .description('verify and replay saved games')
    .helpCommand(false)
    .addHelpText('after', examples('save verify game.json', 'save replay game.json'));

  save
    .command('verify')
    .description('check every move, and say how the game stands')
    .argument('<save>', SAVE)
    .addHelpText(
      'after',
      examples('save verify game.json', 'patience solve golf 2 --save - | parlour save verify -'),
    )
    .action(action(context, verifySave));

  save
    .command('replay')
    .description('print the start, each move and the end')
    .argument('<save>', SAVE)
    .addHelpText('after', examples('save replay game.json', 'save replay game.json --json'))
    .action(action(context, replaySave));
}
