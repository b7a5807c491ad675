import { Button, Dialog, playSound, useTexts } from 'example-shell';
import type { ReactElement } from 'react';
import { dealPositions, type PatienceSession } from '../game';
import { texts } from '../text/texts';

interface Props {
  readonly session: PatienceSession;
  onClose(): void;
}

/** Jumps to the start, or to either side of any deal from the stock. */
export function GoBackDialog({ session, onClose }: Props): ReactElement {
  const t = useTexts(texts);
  const deals = dealPositions(session);

  const jumpTo = (position: number) => ({
    disabled: position === session.position,
    onClick(): void {
      session.seek(position);
      playSound('slide');
      onClose();
    },
  });

  return (
    <Dialog title={t.goBack} onClose={onClose}>
      <div className="stack">
        <Button icon="restart" {...jumpTo(0)}>
          {t.restart}
        </Button>
        {deals.map((position, index) => {
          const name = t.deal(index + 1);
          return (
            <div key={position} className="deal-row">
              <strong>{name}</strong>
              <Button aria-label={`${name}: ${t.before}`} {...jumpTo(position - 1)}>
                {t.before}
              </Button>
              <Button aria-label={`${name}: ${t.after}`} {...jumpTo(position)}>
                {t.after}
              </Button>
            </div>
          );
        })}
        <p className="aside">{deals.length > 0 ? t.redoKept : t.noDeals}</p>
      </div>
    </Dialog>
  );
}
