import { announce, currentTexts, playSound } from 'example-shell';
import { useEffect, useRef } from 'react';
import type { ClueView, HistoryEntry } from '../game';
import { currentNames } from '../text/names';
import { sayEntry, story } from '../text/story';

const SOUNDS: Partial<Record<HistoryEntry['type'], Parameters<typeof playSound>[0]>> = {
  rolled: [0.5, 0.2, 420, 0, 0.16, 0.06, 4, 1, 0, 0, 0, 0, 0.05, 3, 0, 0, 0, 0.6, 0, 1],
  walked: 'place',
  'took-passage': [
    0.35, 0.05, 110, 0.08, 0.2, 0.2, 2, 1, 1.5, 0, 0, 0, 0.04, 0, 0, 0, 0, 0.6, 0, 0.6,
  ],
  suggested: [0.35, 0, 330, 0.01, 0.1, 0.3, 1, 1, 0, 0, 62, 0.1],
  passed: 'tap',
  showed: 'slide',
};

/** Gives each new happening its sound, and reads it out for a screen reader. */
export function useCommentary({ history, player }: ClueView): void {
  const heard = useRef(history.length);
  useEffect(() => {
    const entry = history.length > heard.current ? history.at(-1) : undefined;
    heard.current = history.length;
    if (!entry) return;
    const sound = SOUNDS[entry.type];
    if (sound) playSound(sound);
    const footwork = entry.type === 'rolled' || entry.type === 'walked';
    if (footwork && entry.player !== player) return;
    announce(sayEntry(entry, player, currentTexts(story), currentNames()));
  }, [history, player]);
}
