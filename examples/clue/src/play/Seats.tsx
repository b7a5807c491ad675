import { useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { ICONS } from '../art/icons';
import { Medallion } from '../art/Picture';
import type { ClueView } from '../game';
import { useNames } from '../text/names';
import { texts } from '../text/texts';
import { type Notes, USUAL_LEVEL } from './stores';

/** Who is at the table, whose turn it is, and who is out. */
export function Seats({ view, levels }: { view: ClueView; levels: Notes['levels'] }): ReactNode {
  const t = useTexts(texts);
  const names = useNames();
  return (
    <ol className="seats" aria-label={t.players}>
      {view.players.map((player) => {
        const out = view.out.includes(player);
        const role = player === view.player ? t.you : t.levels[levels[player] ?? USUAL_LEVEL];
        return (
          <li
            key={player}
            aria-current={player === (view.winner ?? view.turn)}
            data-out={out || undefined}
            title={`${names.title(player)}: ${role}`}
          >
            <Medallion card={player} />
            {out && ICONS.no}
            <span>{player === view.player ? t.you : names.card(player)}</span>
            {out && <span className="visually-hidden">{t.isOut}</span>}
          </li>
        );
      })}
    </ol>
  );
}
