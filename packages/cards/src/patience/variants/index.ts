import { freeze } from '../rules/freeze';
import type { Rules } from '../rules/types';
import { bakersGame, eightOff, freecell, seahaven } from './freecell';
import { blackHole, golf, pyramid, tripeaks } from './golf';
import { canfield, fortyThieves, klondike1, klondike3, yukon } from './klondike';
import { scorpion, simpleSimon, spider1, spider2, spider4, spiderette } from './spider';

/** The id of a built-in game. */
export type VariantId =
  | 'spider-1'
  | 'spider-2'
  | 'spider-4'
  | 'spiderette'
  | 'klondike-1'
  | 'klondike-3'
  | 'freecell'
  | 'bakers-game'
  | 'eight-off'
  | 'seahaven'
  | 'yukon'
  | 'scorpion'
  | 'simple-simon'
  | 'forty-thieves'
  | 'canfield'
  | 'golf'
  | 'black-hole'
  | 'pyramid'
  | 'tripeaks';

/** Saves know these games by name alone, so a change to one would change what its saves mean. */
function listVariants(): Readonly<Record<VariantId, Rules>> {
  return freeze({
    'spider-1': spider1(),
    'spider-2': spider2(),
    'spider-4': spider4(),
    spiderette: spiderette(),
    'klondike-1': klondike1(),
    'klondike-3': klondike3(),
    freecell: freecell(),
    'bakers-game': bakersGame(),
    'eight-off': eightOff(),
    seahaven: seahaven(),
    yukon: yukon(),
    scorpion: scorpion(),
    'simple-simon': simpleSimon(),
    'forty-thieves': fortyThieves(),
    canfield: canfield(),
    golf: golf(),
    'black-hole': blackHole(),
    pyramid: pyramid(),
    tripeaks: tripeaks(),
  });
}

/** The built-in games, with PySolFC's rules. They are frozen: change one with `extendRules`. */
export const variants: Readonly<Record<VariantId, Rules>> = /* @__PURE__ */ listVariants();
