import { Button, Dialog, Select, Slider, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { STAGES } from '../levels/stages';
import { MAX_SIDE, MIN_HEIGHT, MIN_WIDTH, parseRows } from '../rules/level';
import { SNAIL_SPEED } from '../rules/motion';
import { HuntChoice } from '../screens/Settings';
import { editorTexts } from '../text/editor';
import { texts } from '../text/texts';
import type { DraftLog } from './draft';
import { EMPTY_ROWS, widthOf } from './edits';

function sidesFrom(least: number): { value: number; label: string }[] {
  return Array.from({ length: MAX_SIDE - least + 1 }, (_, more) => ({
    value: least + more,
    label: `${least + more}`,
  }));
}

/** The level's size, its squids, and levels to start from. Each change can be undone. */
export function LevelOptions({ draft, onClose }: { draft: DraftLog; onClose(): void }): ReactNode {
  const t = useTexts(editorTexts);
  const { levelNames } = useTexts(texts);
  const { rows, pace } = draft.state;
  const size = { width: widthOf(rows), height: rows.length };

  function startFrom(other: readonly string[]): void {
    draft.play({ type: 'replace', rows: other });
    onClose();
  }

  return (
    <Dialog title={t.options} onClose={onClose}>
      <Select
        label={t.width}
        value={size.width}
        options={sidesFrom(MIN_WIDTH)}
        onChange={(width) => draft.play({ type: 'resize', ...size, width })}
      />
      <Select
        label={t.height}
        value={size.height}
        options={sidesFrom(MIN_HEIGHT)}
        onChange={(height) => draft.play({ type: 'resize', ...size, height })}
      />
      <HuntChoice />
      <Slider
        label={t.pace}
        value={pace}
        min={1}
        max={SNAIL_SPEED}
        onChange={(value) => draft.play({ type: 'pace', pace: value }, { merge: 'pace' })}
      />
      <h3>{t.startFrom}</h3>
      <div className="button-row">
        <Button icon="trash" onClick={() => startFrom(EMPTY_ROWS)}>
          {t.empty}
        </Button>
        {STAGES.map(({ text }, stage) => (
          <Button key={text} onClick={() => startFrom(parseRows(text))}>
            {levelNames[stage]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
