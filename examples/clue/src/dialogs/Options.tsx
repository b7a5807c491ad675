import { Choice, Toggle, useStore, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { settingsStore } from '../play/stores';
import { texts } from '../text/texts';

const SPEEDS = ['slow', 'medium', 'fast', 'instant'] as const;
const SHOW = ['lens', 'deal', 'dice', 'floodlight'] as const;

/** The game's part of the settings. */
export function Options(): ReactNode {
  const t = useTexts(texts);
  const { speed, autoProceed, show } = useStore(settingsStore);
  return (
    <>
      <Choice
        label={t.speed}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: t.speeds[value] }))}
        onChange={(value) => settingsStore.patch({ speed: value })}
      />
      <Toggle
        label={t.autoProceed}
        hint={t.autoProceedHint}
        checked={autoProceed}
        onChange={(on) => settingsStore.patch({ autoProceed: on })}
      />
      {SHOW.map((part) => (
        <Toggle
          key={part}
          label={t.show[part]}
          checked={show[part]}
          onChange={(on) => settingsStore.patch({ show: { ...show, [part]: on } })}
        />
      ))}
    </>
  );
}
