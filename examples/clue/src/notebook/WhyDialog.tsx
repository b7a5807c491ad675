import { Dialog, explain, Progress, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { useAnswer } from '../detective';
import type { Cell, Evidence } from '../game';
import { useNames } from '../text/names';
import { notebookTexts } from '../text/notebook';
import { problems } from '../text/problems';
import { reasons, sayReason } from '../text/reasons';
import { sayEvent, story } from '../text/story';
import { ENVELOPE, percentOf } from './marks';

interface WhyDialogProps {
  evidence: Evidence;
  cell: Cell;
  probability?: number;
  nameOf(player: string): string;
  actions?: ReactNode;
  onClose(): void;
}

/** The chain of reasons behind a mark, and the entries that it rests on. */
export function WhyDialog({
  evidence,
  cell,
  probability,
  nameOf,
  actions,
  onClose,
}: WhyDialogProps): ReactNode {
  const t = useTexts(notebookTexts);
  const rules = useTexts(reasons);
  const words = useTexts(story);
  const names = useNames();
  const open = probability !== undefined;
  const { result, error } = useAnswer('explain', open ? undefined : [evidence, cell]);
  const card = names.quoted(cell.card);
  const question =
    cell.holder === ENVELOPE ? t.hasEnvelope(card) : t.hasPlayer(nameOf(cell.holder), card);
  return (
    <Dialog title={question} actions={actions} onClose={onClose}>
      {error && <p>{explain(error, problems)}</p>}
      {open && <p>{t.openAt(percentOf(probability))}</p>}
      {!open && !result && !error && <Progress label={t.thinking} />}
      {result?.status === 'open' && <p>{t.open}</p>}
      {result?.status === 'unknown' && <p>{t.tooHard}</p>}
      {result?.status === 'contradiction' && <p>{t.inConflict}</p>}
      {result?.status === 'certain' && (
        <div className="why">
          <h3>{t[result.mark]}</h3>
          <ol>
            {result.steps.map((step, index) => (
              <li key={index} data-supposing={step.supposing || undefined}>
                {sayReason(step, rules, names, nameOf)}
              </li>
            ))}
          </ol>
          {result.events.length > 0 && <h3>{t.evidence}</h3>}
          <ul>
            {result.events.map((index) => (
              <li key={index}>
                <b className="entry-number">{index + 1}</b>
                {evidence.events[index] && sayEvent(evidence.events[index], words, names, nameOf)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
