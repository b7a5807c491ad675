import { Choice, Toggle, useStore, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { settingsStore } from '../play/stores';
import { texts } from '../text/texts';

/** How the squids hunt in the games to come. */
export function HuntChoice({ label }: { label?: string }): ReactNode {
  const t = useTexts(texts);
  return (
    <Choice
      label={label ?? t.squids}
      value={useStore(settingsStore).hunt}
      options={(['classic', 'cunning'] as const).map((value) => ({ value, label: t.hunts[value] }))}
      onChange={(hunt) => settingsStore.patch({ hunt })}
    />
  );
}

export function Settings(): ReactNode {
  const t = useTexts(texts);
  const settings = useStore(settingsStore);
  return (
    <>
      <Choice
        label={t.speed}
        value={settings.speed}
        options={(['slow', 'medium', 'fast'] as const).map((value) => ({
          value,
          label: t.speeds[value],
        }))}
        onChange={(speed) => settingsStore.patch({ speed })}
      />
      <Toggle
        label={t.music}
        checked={settings.music}
        onChange={(music) => settingsStore.patch({ music })}
      />
    </>
  );
}
