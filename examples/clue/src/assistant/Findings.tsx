import { Button, Select, useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { Medallion } from '../art/Picture';
import { useAnswer } from '../detective';
import type { Evidence } from '../game';
import { percentOf, type Sheet } from '../notebook/marks';
import { assistantTexts } from '../text/assistant';
import { useNames } from '../text/names';
import { notebookTexts } from '../text/notebook';
import { favouritesOf, isClosed } from './favourites';
import type { RealTable } from './table-log';

const ANY_ROOM = '';

interface AdviceProps {
  evidence: Evidence;
  me: string;
  onUse(cards: readonly string[]): void;
}

function NextSuggestion({ evidence, me, onUse }: AdviceProps): ReactNode {
  const t = useTexts(assistantTexts);
  const names = useNames();
  const [chosen, setChosen] = useState(ANY_ROOM);
  const rooms = evidence.categories.at(-1)!.cards;
  const room = rooms.includes(chosen) ? chosen : ANY_ROOM;
  const { result, stale } = useAnswer('advise', [
    evidence,
    { player: me, ...(room && { rooms: [room] }) },
  ]);
  const best = result?.status === 'advised' ? result.suggestions[0] : undefined;
  const options = [
    { value: ANY_ROOM, label: t.anyRoom },
    ...rooms.map((value) => ({ value, label: names.card(value) })),
  ];
  return (
    <section className="advice" aria-label={t.nextSuggestion} aria-busy={stale}>
      <h3>{t.nextSuggestion}</h3>
      <p>{best ? names.theory(best.cards) : stale ? '…' : t.noAdvice}</p>
      <div className="advice-choice">
        <Select label={t.room} value={room} options={options} onChange={setChosen} />
        <Button disabled={!best || stale} onClick={() => best && onUse(best.cards)}>
          {t.use}
        </Button>
      </div>
    </section>
  );
}

interface FindingsProps {
  table: RealTable;
  sheet: Sheet;
  onUse(cards: readonly string[]): void;
}

/** The likeliest card of each category, and what to ask next. */
export function Findings({ table: { evidence, me }, sheet, onUse }: FindingsProps): ReactNode {
  const t = useTexts(assistantTexts);
  const { percent } = useTexts(notebookTexts);
  const names = useNames();
  const favourites = favouritesOf(evidence, sheet);
  const solved = favourites.every(({ certain }) => certain);
  const closed = isClosed(evidence);
  return (
    <section className="findings" aria-label={t.envelope}>
      <h2 aria-live="polite">{closed ? t.closed : solved ? t.solved : t.envelope}</h2>
      <ul>
        {favourites.map(({ category, card, chance, rivals, certain }) => (
          <li key={category} data-certain={certain || undefined}>
            {rivals === 0 ? (
              <Medallion card={card} />
            ) : (
              <span className="medallion mystery">?</span>
            )}
            <b>{rivals === 0 ? names.card(card) : names.question(category)}</b>
            <small>
              {certain
                ? t.certain
                : chance === 0
                  ? t.unknown
                  : `${rivals > 0 ? `${rivals + 1} × ` : ''}${percent(percentOf(chance))}`}
            </small>
          </li>
        ))}
      </ul>
      {me !== null && !solved && !closed && (
        <NextSuggestion evidence={evidence} me={me} onUse={onUse} />
      )}
    </section>
  );
}
