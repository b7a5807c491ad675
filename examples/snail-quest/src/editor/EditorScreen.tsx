import {
  Button,
  downloadText,
  explain,
  FileButton,
  Icon,
  notify,
  playSound,
  readTextFile,
  UndoRedo,
  useHotkeys,
  useSession,
  useTexts,
} from 'example-shell';
import { type ReactNode, useMemo, useState } from 'react';
import { Picture } from '../art/Picture';
import { findProblems, formatRows, parseRows } from '../rules/level';
import type { Point } from '../rules/types';
import { Screen } from '../screens/Screen';
import { editorTexts } from '../text/editor';
import { problems as problemTexts } from '../text/problems';
import { texts } from '../text/texts';
import { Board } from './Board';
import type { DraftLog } from './draft';
import { widthOf } from './edits';
import { LevelOptions } from './LevelOptions';
import { MazePicture, PICTURE_OF } from './MazePicture';

const BRUSHES = ['1', '.', 'o', '*', 'S', 'A', 'B', 'C', 'D'] as const;
const LISTED_PROBLEMS = 6;
const MAX_FILE_BYTES = 400_000;

interface EditorProps {
  draft: DraftLog;
  onPlay(): void;
  onLeave(): void;
}

export function EditorScreen({ draft, onPlay, onLeave }: EditorProps): ReactNode {
  const t = useTexts(editorTexts);
  const { menu, play } = useTexts(texts);
  const { rows } = useSession(draft).state;
  const problems = useMemo(() => findProblems(rows), [rows]);
  const [brush, setBrush] = useState<string>('1');
  const [pointed, setCursor] = useState<Point>({ x: 0, y: 0 });
  const [showOptions, setShowOptions] = useState(false);
  const cursor = {
    x: Math.min(pointed.x, widthOf(rows) - 1),
    y: Math.min(pointed.y, rows.length - 1),
  };

  function tryLevel(): void {
    if (problems.length === 0) {
      onPlay();
      return;
    }
    playSound('refuse');
    notify(explain(problems[0], problemTexts), { kind: 'error' });
  }
  useHotkeys({ p: tryLevel });

  async function importLevel(file: File): Promise<void> {
    try {
      const text = await readTextFile(file, { maxBytes: MAX_FILE_BYTES });
      draft.play({ type: 'replace', rows: parseRows(text) });
      notify(t.imported(file.name));
    } catch (error) {
      notify(`${t.notImported(file.name)} ${explain(error, problemTexts)}`, { kind: 'error' });
    }
  }

  const toolbar = (
    <>
      <Button icon="menu" compact onClick={onLeave}>
        {menu}
      </Button>
      <UndoRedo history={draft} />
      <Button icon="play" variant="primary" aria-disabled={problems.length > 0} onClick={tryLevel}>
        {play}
      </Button>
    </>
  );

  return (
    <Screen toolbar={toolbar}>
      <div className="editor">
        <Board
          draft={draft}
          brush={brush}
          problems={problems}
          cursor={cursor}
          onCursor={setCursor}
        />
        <div className="editor-side">
          <div className="brushes" role="radiogroup" aria-label={t.brush}>
            {BRUSHES.map((symbol) => (
              <label key={symbol} title={`${t.symbols[symbol]} (${symbol})`}>
                <input
                  type="radio"
                  className="cover-input"
                  name="brush"
                  checked={symbol === brush}
                  onChange={() => setBrush(symbol)}
                />
                {PICTURE_OF[symbol] ? (
                  <Picture of={PICTURE_OF[symbol]} />
                ) : (
                  <MazePicture rows={symbol === '1' ? ['11', '1.'] : ['.']} />
                )}
                <span>{t.symbols[symbol]}</span>
              </label>
            ))}
          </div>
          <div className="problems" role="status">
            {problems.length === 0 && (
              <p>
                <Icon name="check" /> {t.playable}
              </p>
            )}
            {problems.slice(0, LISTED_PROBLEMS).map((problem) => (
              <button
                key={problem.message}
                type="button"
                onClick={() => {
                  setCursor({ x: problem.details.column - 1, y: problem.details.line - 1 });
                  document.querySelector<HTMLElement>('.board')?.focus();
                }}
              >
                <Icon name="warning" /> {explain(problem, problemTexts)}
              </button>
            ))}
            {problems.length > LISTED_PROBLEMS && (
              <p>{t.more(problems.length - LISTED_PROBLEMS)}</p>
            )}
          </div>
          <div className="button-row">
            <FileButton accept=".txt,text/plain" onFile={importLevel}>
              {t.import}
            </FileButton>
            <Button
              icon="download"
              onClick={() => downloadText('snail-quest-level.txt', formatRows(rows))}
            >
              {t.export}
            </Button>
            <Button icon="edit" onClick={() => setShowOptions(true)}>
              {t.options}
            </Button>
          </div>
        </div>
      </div>
      {showOptions && <LevelOptions draft={draft} onClose={() => setShowOptions(false)} />}
    </Screen>
  );
}
