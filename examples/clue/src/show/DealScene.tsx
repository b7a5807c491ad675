import { playSound, useTexts } from 'example-shell';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { Card, CardBack } from '../art/Card';
import { Medallion } from '../art/Picture';
import type { ClueView } from '../game';
import { useNames } from '../text/names';
import { texts } from '../text/texts';
import { ACTS, ENVELOPE, poseCards, seatSpot } from './deal-poses';
import { Scene, useActs } from './Scene';

const at = ({ x, y }: { x: number; y: number }): string => `${x}cqw ${y}cqh`;

/** The cards are spread, turned over, shuffled and dealt. It knows only the player's own hand. */
export function DealScene({ view, onDone }: { view: ClueView; onDone(): void }): ReactNode {
  const t = useTexts(texts);
  const names = useNames();
  const act = useActs(ACTS, onDone);
  useEffect(() => playSound(act === 'envelope' ? 'place' : 'slide'), [act]);
  return (
    <Scene name="deal" label={t.dealing} act={act} onSkip={onDone}>
      <p className="scene-caption">{t.acts[act]}</p>
      <div className="deal-table" aria-hidden="true">
        {view.players.map(
          (player) =>
            player !== view.player && (
              <div
                key={player}
                className="deal-seat"
                style={{ translate: at(seatSpot(view, player)) }}
              >
                <Medallion card={player} />
                {names.card(player)}
              </div>
            ),
        )}
        {poseCards(view, act).map((pose) => (
          <div
            key={pose.id}
            className="deal-card"
            data-up={pose.faceUp || undefined}
            style={
              {
                translate: at(pose),
                rotate: `${pose.turn}deg`,
                scale: pose.scale,
                '--delay': `${pose.delay}ms`,
              } as CSSProperties
            }
          >
            <Card card={pose.face} />
            <CardBack />
          </div>
        ))}
        <svg
          className="deal-envelope"
          viewBox="0 0 120 84"
          style={{ translate: at(ENVELOPE) }}
          aria-hidden="true"
        >
          <rect width="120" height="84" rx="4" fill="#dcbf85" />
          <path d="M0 84l46-42M120 84L74 42" stroke="#a8884e" />
          <path d="M1 1l59 51 59-51z" fill="#ead3a0" stroke="#a8884e" />
          <circle cx="60" cy="49" r="13" fill="#9c1f2e" stroke="#741320" strokeWidth="3" />
        </svg>
      </div>
    </Scene>
  );
}
