import { playSound, useTexts } from 'example-shell';
import { type ReactNode, useEffect } from 'react';
import { CardRow } from '../art/Card';
import type { HistoryEntry } from '../game';
import { useNames } from '../text/names';
import { texts } from '../text/texts';
import { Scene, useActs } from './Scene';

const ACTS = [
  ['search', 1100],
  ['found', 1600],
  ['verdict', 1500],
] as const;

const THUNDER = [1, 0.1, 60, 0.02, 0.25, 1.1, 4, 1.5, 0, 0, 0, 0, 0, 1.2];

interface FloodlightProps {
  accusation: Extract<HistoryEntry, { type: 'accused' }>;
  onDone(): void;
}

/** The house turns grey, and a beam hunts through it until it finds the accused. */
export function Floodlight({ accusation, onDone }: FloodlightProps): ReactNode {
  const { player, suspect, weapon, room, correct } = accusation;
  const t = useTexts(texts);
  const names = useNames();
  const act = useActs(ACTS, onDone);
  useEffect(() => {
    if (act === 'search') playSound(THUNDER);
    if (act === 'verdict') playSound(correct ? 'success' : 'refuse');
  }, [act, correct]);
  return (
    <Scene name="floodlight" label={t.accusation} act={act} onSkip={onDone}>
      <div className="beam" />
      <p className="scene-caption">{t.accuses(names.title(player))}</p>
      <CardRow cards={[weapon, suspect, room]} />
      <p className="verdict" data-correct={correct} aria-live="polite">
        {act === 'verdict' && <span>{correct ? t.guilty : t.wrong}</span>}
      </p>
    </Scene>
  );
}
