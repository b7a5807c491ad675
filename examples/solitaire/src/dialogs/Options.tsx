import { Choice, Toggle, useStore, useTexts } from 'example-shell';
import type { ReactElement } from 'react';
import { settingsStore } from '../play/stores';
import { texts } from '../text/texts';

const SPEEDS = ['slow', 'medium', 'fast'] as const;
const SIZES = ['small', 'medium', 'large'] as const;
const SWITCHES = ['autoHome', 'autoFinish', 'shadeBlocked', 'fourColours', 'hateSpiders'] as const;

/** Redback's part of the settings dialog. */
export function Options(): ReactElement {
  const t = useTexts(texts);
  const settings = useStore(settingsStore);
  return (
    <>
      <Choice
        label={t.cardSize}
        value={settings.cardSize}
        options={SIZES.map((value) => ({ value, label: t.sizes[value] }))}
        onChange={(cardSize) => settingsStore.patch({ cardSize })}
      />
      <Choice
        label={t.speed}
        value={settings.speed}
        options={SPEEDS.map((value) => ({ value, label: t.speeds[value] }))}
        onChange={(speed) => settingsStore.patch({ speed })}
      />
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t[name]}
          checked={settings[name]}
          onChange={(on) => settingsStore.patch({ [name]: on })}
        />
      ))}
    </>
  );
}
