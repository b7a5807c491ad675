import { type LevelId, levels } from '@parlour/enigma-discs';
import { requireName } from '../frame/names';

export function chooseLevel(typed: string): LevelId {
  return requireName(
    'level',
    typed,
    levels.map(({ id }) => id),
  );
}
