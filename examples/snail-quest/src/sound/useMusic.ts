import { useMuted, useStore } from 'example-shell';
import { useEffect, useSyncExternalStore } from 'react';
import { settingsStore } from '../play/stores';
import { playSong } from './music';
import type { Song } from './songs';

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Plays a song while the component is on show and the tab is in sight. */
export function useMusic(song: Song | undefined): void {
  const { music } = useStore(settingsStore);
  const muted = useMuted();
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const audible = music && !muted && !hidden ? song : undefined;
  useEffect(() => audible && playSong(audible), [audible]);
}
