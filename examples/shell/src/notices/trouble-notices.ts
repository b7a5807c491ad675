import { useEffect } from 'react';
import { downloadText } from '../files/hand-over';
import { explain } from '../language/explain';
import { shellTexts } from '../language/shell-texts';
import { currentTexts } from '../language/texts';
import { type Trouble, takeTroubles, troubles } from '../storage/trouble';
import { notify } from './notify';

let warnedOfStorage = false;

function tell(trouble: Trouble): void {
  const { trouble: t, saves } = currentTexts(shellTexts);
  const warn = (text: string, kept?: string): void => {
    const run = (): void => downloadText('parlour-unreadable.json', kept ?? '');
    const action = kept === undefined ? undefined : { label: saves.download, run };
    notify(text, { kind: 'error', sticky: true, action });
  };
  switch (trouble.kind) {
    case 'not-saved':
      if (!warnedOfStorage) warn(t.notSaved);
      warnedOfStorage = true;
      break;
    case 'unreadable-data':
      warn(t.unreadableData, trouble.text);
      break;
    case 'unreadable-game':
      warn(t.unreadableGame(explain(trouble.problem, trouble.codes)), trouble.text);
      break;
    case 'bad-link':
      warn(t.badLink(explain(trouble.problem, trouble.codes)));
      break;
    case 'game-kept':
      notify(t.gameKept, { action: { label: t.goBack, run: trouble.goBack } });
  }
}

/** Turns what storage has to report into toasts. */
export function useTroubleNotices(): void {
  useEffect(() => {
    const tellAll = (): void => {
      for (const trouble of takeTroubles()) tell(trouble);
    };
    tellAll();
    // Not at once: the list of saved games is read, and may report, in the middle of a render.
    return troubles.subscribe(() => queueMicrotask(tellAll));
  }, []);
}
