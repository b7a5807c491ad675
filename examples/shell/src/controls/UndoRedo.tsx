import type { History } from '@parlour/undo-log';
import type { ReactNode } from 'react';
import { useHotkeys } from '../browser/hotkeys';
import { shellTexts } from '../language/shell-texts';
import { useTexts } from '../language/texts';
import { useSession } from '../subscriptions';
import { Button } from './Button';

interface UndoRedoProps {
  history: Pick<History<unknown>, 'undo' | 'redo' | 'getSnapshot' | 'subscribe'>;
  /** Called in place of `history.undo`. */
  onUndo?(): void;
  /** Called in place of `history.redo`. */
  onRedo?(): void;
  disabled?: boolean;
}

/** Undo and redo buttons, with their usual keys. */
export function UndoRedo({ history, onUndo, onRedo, disabled }: UndoRedoProps): ReactNode {
  const t = useTexts(shellTexts);
  const { canUndo, canRedo } = useSession(history);
  const undo = canUndo && !disabled ? () => (onUndo ?? history.undo)() : undefined;
  const redo = canRedo && !disabled ? () => (onRedo ?? history.redo)() : undefined;
  useHotkeys({ 'mod+z': undo, 'mod+shift+z': redo, 'mod+y': redo });
  // `aria-disabled` keeps the focus on a button that has just reached the end of the history.
  return (
    <>
      <Button
        icon="undo"
        compact
        title={`${t.undo} (${t.control}+Z)`}
        aria-disabled={!undo}
        onClick={undo}
      >
        {t.undo}
      </Button>
      <Button
        icon="redo"
        compact
        title={`${t.redo} (${t.control}+Y)`}
        aria-disabled={!redo}
        onClick={redo}
      >
        {t.redo}
      </Button>
    </>
  );
}
