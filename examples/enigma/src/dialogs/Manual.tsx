import { useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { applyTurns, type Disc, getLevel, parseTurns, solved, stickerColours } from '../game';
import { Puzzle } from '../puzzle/Puzzle';
import { geometry } from '../puzzle/shapes';
import { manual } from '../text/manual';

const after = (turns: string, level: 'enigma' | 'corners'): number[] =>
  stickerColours(applyTurns(solved, parseTurns(turns)), { level });

const plain = geometry.stickers.map(() => 0);
const { U, D } = geometry.discs;
const STONE = 1;
const BONE = 2;
const shared = geometry.stickers.map(({ kind }, sticker) => {
  if (!U.stickers.includes(sticker) || !D.stickers.includes(sticker)) return 0;
  return kind === 'stone' ? STONE : BONE;
});
const corners = getLevel('corners').colours;
const full = getLevel('enigma').colours;
const moved = after("U D U' D'", 'enigma').map((colour, at) => (colour === full[at] ? 0 : STONE));

const PICTURES: Record<
  'goal' | 'pieces' | 'turning' | 'trick',
  { colours: readonly number[]; goal: readonly number[]; turning?: Disc; degrees?: number }
> = {
  goal: { colours: corners, goal: corners },
  pieces: { colours: shared, goal: plain },
  turning: { colours: corners, goal: corners, turning: 'U', degrees: 25 },
  trick: { colours: moved, goal: plain },
};

export function Manual(): ReactNode {
  const t = useTexts(manual);
  return (
    <div className="manual">
      {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((topic) => (
        <section key={topic}>
          <Puzzle label={t[topic].picture} sideways {...PICTURES[topic]} />
          <div>
            <h3>{t[topic].title}</h3>
            <p>{t[topic].text}</p>
          </div>
        </section>
      ))}
      <h3>{t.help.title}</h3>
      <p>{t.help.text}</p>
      <h3>{t.keysTitle}</h3>
      <dl>
        {t.keys.map(([keys, action]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
