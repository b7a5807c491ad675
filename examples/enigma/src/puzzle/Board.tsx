import { useHotkeys, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { countMatches, type Disc, type EnigmaSession, type Turn } from '../game';
import { playTurn } from '../play/current-game';
import { texts } from '../text/texts';
import { Puzzle } from './Puzzle';
import { Stage } from './Stage';
import { useDrag } from './useDrag';
import { useTurntable } from './useTurntable';

const arrow = (disc: Disc, clicks: 1 | -1, keys: string[]): { turn: Turn; keys: string[] } => ({
  turn: { type: 'turn', disc, clicks },
  keys,
});

const ARROWS = [
  arrow('U', -1, ['q', 'shift+u']),
  arrow('U', 1, ['w', 'u']),
  arrow('D', -1, ['a', 'shift+d']),
  arrow('D', 1, ['s', 'd']),
];

interface BoardProps {
  session: EnigmaSession;
  showScramble: boolean;
  hint: Turn | undefined;
}

/** The puzzle in play, with the three ways to turn it. */
export function Board({ session, showScramble, hint }: BoardProps): ReactNode {
  const t = useTexts(texts);
  const { colours, disc, discRef, swing } = useTurntable(session, showScramble);
  const { degrees, planeRef, handlers } = useDrag(playTurn, swing);
  useHotkeys(
    Object.fromEntries(
      ARROWS.flatMap(({ turn, keys }) => keys.map((key) => [key, () => playTurn(turn)])),
    ),
  );
  const goal = session.state.level.colours;

  return (
    <Stage>
      {(sideways) => (
        <>
          <Puzzle
            label={t.puzzle(countMatches(colours, goal), goal.length)}
            {...{ colours, goal, sideways, degrees, discRef, planeRef }}
            turning={disc}
            {...handlers}
          />
          {ARROWS.map(({ turn, keys }) => {
            const hinted = hint?.disc === turn.disc && Math.sign(hint.clicks) === turn.clicks;
            return (
              <button
                key={keys[0]}
                type="button"
                className="arrow"
                data-disc={turn.disc}
                data-clockwise={turn.clicks > 0}
                data-hinted={hinted ? `${Math.abs(hint.clicks)}×` : undefined}
                aria-label={t.turn(turn)}
                title={`${t.turn(turn)} (${keys[0]!.toUpperCase()})`}
                onClick={() => playTurn(turn)}
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M19 8.5A8 8 0 1 0 20 13M19.8 3.5v5.4h-5.4" />
                </svg>
              </button>
            );
          })}
        </>
      )}
    </Stage>
  );
}
