import { type ReactElement, useCallback } from 'react';
import type { GameChoice, PatienceSession } from '../game';
import { choiceOf } from '../play/catalogue';
import { newGame, usualChoice } from '../play/current-game';
import { randomDeal } from '../play/deals';
import { settingsStore } from '../play/stores';
import { BoardDialog } from './BoardDialog';
import { DealSearchDialog } from './DealSearchDialog';
import { GoBackDialog } from './GoBackDialog';
import { NewGameDialog } from './NewGameDialog';
import { PickerDialog } from './PickerDialog';
import { StatisticsDialog } from './StatisticsDialog';

/** The dialog that is open. */
export type Opened =
  | { readonly name: 'picker' | 'board' | 'back' | 'statistics' }
  | { readonly name: 'new'; readonly choice?: GameChoice }
  | { readonly name: 'search'; readonly choice: GameChoice };

export type Open = (dialog: Opened | undefined) => void;

/** Deals a random game at once, or first looks for a winnable one if the player wants that. */
export function dealAtRandom(choice: GameChoice, open: Open): void {
  const { winnableOnly } = settingsStore.get();
  if (!winnableOnly) newGame(choice, { deal: randomDeal() });
  open(winnableOnly ? { name: 'search', choice } : undefined);
}

interface Props {
  readonly opened: Opened;
  readonly open: Open;
  readonly session: PatienceSession;
  onTakeBack(): void;
}

export function Dialogs({ opened, open, session, onTakeBack }: Props): ReactElement {
  const close = useCallback(() => open(undefined), [open]);
  switch (opened.name) {
    case 'picker':
      return (
        <PickerDialog
          onPick={(game) => open({ name: 'new', choice: usualChoice(game) })}
          onPaste={() => open({ name: 'board' })}
          onClose={close}
        />
      );
    case 'new':
      return (
        <NewGameDialog
          initial={opened.choice ?? choiceOf(session.game)}
          playing={session.canUndo && !session.outcome}
          onRandom={(choice) => dealAtRandom(choice, open)}
          onOtherGame={() => open({ name: 'picker' })}
          onClose={close}
        />
      );
    case 'search':
      return <DealSearchDialog choice={opened.choice} onClose={close} />;
    case 'board':
      return <BoardDialog onClose={close} />;
    case 'back':
      return <GoBackDialog session={session} onTakeBack={onTakeBack} onClose={close} />;
    case 'statistics':
      return <StatisticsDialog current={choiceOf(session.game).game} onClose={close} />;
  }
}
