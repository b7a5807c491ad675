import { useReducedMotion, useStore } from 'example-shell';
import { type Settings, settingsStore } from '../play/stores';

/** Whether a part of the show is wanted. */
export function useShow(part: keyof Settings['show']): boolean {
  const still = useReducedMotion();
  return useStore(settingsStore).show[part] && !still;
}
