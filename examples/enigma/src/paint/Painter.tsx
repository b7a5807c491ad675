import {
  Button,
  Choice,
  explain,
  type Problem,
  Select,
  Toggle,
  useStore,
  useTexts,
} from 'example-shell';
import { type ReactNode, useState } from 'react';
import { getLevel, levels } from '../game';
import { paintedGame } from '../play/current-game';
import { Puzzle } from '../puzzle/Puzzle';
import { COLOUR_COUNT, paintOf } from '../puzzle/palette';
import { Stage } from '../puzzle/Stage';
import { pieceOf } from '../puzzle/shapes';
import { problems } from '../text/problems';
import { texts } from '../text/texts';
import { blank, draftStore, levelWith } from './draft';
import { Stickers } from './Stickers';

const COLOURS = Array.from({ length: COLOUR_COUNT }, (_, colour) => colour);

function Pots({ value, onChange }: { value: number; onChange(colour: number): void }): ReactNode {
  const t = useTexts(texts);
  return (
    <div className="pots" role="radiogroup" aria-label={t.paint.colour}>
      {COLOURS.map((colour) => {
        const { fill, ink, symbol } = paintOf(colour);
        return (
          <label key={colour} style={{ background: fill }} title={t.colours[colour]}>
            <input
              type="radio"
              className="cover-input"
              name="colour"
              aria-label={t.colours[colour]}
              checked={colour === value}
              onChange={() => onChange(colour)}
            />
            <svg viewBox="-7 -7 14 14" aria-hidden="true">
              <path d={symbol} fill={ink} />
            </svg>
          </label>
        );
      })}
    </div>
  );
}

/** Takes down the colours of a real puzzle, and starts a game from them. */
export function Painter({ onDone }: { onDone(): void }): ReactNode {
  const t = useTexts(texts);
  const draft = useStore(draftStore);
  const [side, setSide] = useState<'now' | 'goal'>('now');
  const [colour, setColour] = useState(1);
  const [wholePieces, setWholePieces] = useState(true);
  const [problem, setProblem] = useState<Problem>();
  const level = levelWith(draft.goal);
  const blamed = side === 'now' ? problem?.details.stickers : undefined;

  function change(part: Partial<typeof draft>): void {
    draftStore.patch(part);
    setProblem(undefined);
  }
  function paint(sticker: number): void {
    const painted = wholePieces ? pieceOf(sticker).stickers : [sticker];
    change({ [side]: draft[side].map((old, at) => (painted.includes(at) ? colour : old)) });
  }
  function solve(): void {
    try {
      paintedGame({ level, colours: draft.now });
      onDone();
    } catch (error) {
      setSide('now');
      setProblem(error as Problem);
    }
  }

  return (
    <div className="screen painter">
      <Stage>
        {(sideways) => (
          <Puzzle
            label={t.paint[side]}
            role="group"
            colours={draft[side]}
            goal={draft.goal}
            sideways={sideways}
          >
            <Stickers
              colours={draft[side]}
              blamed={Array.isArray(blamed) ? blamed : []}
              onPick={paint}
            />
          </Puzzle>
        )}
      </Stage>
      <aside className="paint-box">
        <Pots value={colour} onChange={setColour} />
        {problem && (
          <p className="problem" role="alert">
            {explain(problem, problems)}
          </p>
        )}
        <div className="button-row">
          <Button variant="primary" onClick={solve}>
            {t.solveIt}
          </Button>
          <Button onClick={() => change({ now: draft.goal })}>{t.paint.fromGoal}</Button>
          <Button onClick={() => change({ now: blank() })}>{t.paint.wipe}</Button>
        </div>
        <Toggle label={t.paint.wholePieces} checked={wholePieces} onChange={setWholePieces} />
        <Choice
          label={t.paint.side}
          value={side}
          options={[
            { value: 'now', label: t.paint.now },
            { value: 'goal', label: t.paint.goal },
          ]}
          onChange={setSide}
        />
        <Select
          label={t.paint.colouring}
          value={typeof level === 'string' ? level : 'custom'}
          options={[
            ...levels.map(({ id }) => id),
            ...(typeof level === 'string' ? [] : ['custom' as const]),
          ].map((id) => ({ value: id, label: t.levels[id] }))}
          onChange={(id) => id !== 'custom' && change({ goal: [...getLevel(id).colours] })}
        />
        <p className="soft">{t.paint.how}</p>
      </aside>
    </div>
  );
}
