import type { ReactNode } from 'react';
import { Button, IconButton } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { shellTexts } from '../language/shell-texts';
import { useTexts } from '../language/texts';
import { createSignal, type Signal } from '../signal';
import { useStore } from '../subscriptions';
import { announcement, type Notice, notices } from './notify';

/** The open dialogs, the topmost last. All else is inert, so that is where notices must show. */
export const openDialogs: Signal<readonly string[]> = createSignal<readonly string[]>([]);

function Toast({ notice }: { notice: Notice }): ReactNode {
  const t = useTexts(shellTexts);
  const { text, kind = 'info', action, sticky, dismiss } = notice;
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <div className="toast paper" data-kind={kind} data-sticky={sticky || undefined}>
      {kind === 'error' && <Icon name="warning" />}
      <p>{text}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      {(sticky || action) && <IconButton icon="close" label={t.dismiss} onClick={dismiss} />}
    </div>
  );
}

/** The toasts and the live region of the page, or of the dialog `within`. */
export function Notices({ within }: { within?: string }): ReactNode {
  const onTop = useStore(openDialogs).at(-1) === within;
  const shown = useStore(notices);
  const { id, text } = useStore(announcement);
  return (
    <div className="toasts" aria-live="polite">
      {onTop && shown.map((notice) => <Toast key={notice.id} notice={notice} />)}
      {onTop && (
        <span key={`said ${id}`} className="visually-hidden">
          {text}
        </span>
      )}
    </div>
  );
}
