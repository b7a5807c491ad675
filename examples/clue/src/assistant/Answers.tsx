import { Choice, prefersReducedMotion, useTexts } from 'example-shell';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { useAnswer } from '../detective';
import { assistantTexts } from '../text/assistant';
import { useNames } from '../text/names';
import { Chips } from './Chips';
import { type Draft, othersAfter, type Reply, withReply } from './draft';
import type { RealTable } from './table-log';

const REPLIES = ['passed', 'showed', 'unasked'] as const;
const UNSEEN = '';

interface AnswersProps {
  table: RealTable;
  draft: Draft;
  onChange(draft: Draft): void;
}

/** How each player answered a suggestion, and which card, where the user saw it. */
export function Answers({ table: { evidence, me }, draft, onChange }: AnswersProps): ReactNode {
  const t = useTexts(assistantTexts);
  const names = useNames();
  const { player, cards, replies, seen } = draft;
  const complete = cards.length === evidence.categories.length;
  const asked = me !== null && me !== player && replies.get(me) === 'showed' && complete;
  const advice = useAnswer(
    'adviseShow',
    asked ? [evidence, { player: me, to: player, cards }] : undefined,
  );
  const [best, second] = (!advice.stale && advice.result) || [];

  // On a phone the answers lie below the fold, and must not be saved unseen.
  const ref = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
    if (complete) ref.current?.scrollIntoView({ block: 'nearest', behavior });
  }, [complete]);

  return (
    <fieldset ref={ref} className="answers">
      <legend>{t.answers}</legend>
      {othersAfter(evidence, player).map((name) => {
        const reply = replies.get(name) ?? 'passed';
        const card = cards.find((named) => named === seen.get(name)) ?? UNSEEN;
        const visible = me === player || me === name || card !== UNSEEN;
        return (
          <Fragment key={name}>
            <Choice<Reply>
              label={name}
              value={reply}
              options={REPLIES.map((value) => ({ value, label: t.replies[value] }))}
              onChange={(value) => onChange(withReply(draft, name, value, evidence))}
            />
            {reply === 'showed' && visible && (
              <Chips
                legend={t.whichCard(name)}
                options={[...cards, UNSEEN]}
                chosen={[card]}
                labelOf={(option) => (option === UNSEEN ? t.unseen : names.card(option))}
                pictured
                onPick={(option) =>
                  onChange({ ...draft, seen: new Map([...seen, [name, option]]) })
                }
              />
            )}
            {name === me && best && second && (
              <small>{t.bestToShow(names.quoted(best.card))}</small>
            )}
          </Fragment>
        );
      })}
    </fieldset>
  );
}
