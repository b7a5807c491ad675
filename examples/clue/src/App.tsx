import { useAutosave } from 'example-shell';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { Sprite } from './art/Sprite';
import { AssistantScreen } from './assistant/AssistantScreen';
import type { ClueSession } from './game';
import { autosave } from './play/current-game';
import { PlayScreen } from './play/PlayScreen';
import { keyOf } from './session-key';
import { TitleScreen } from './show/TitleScreen';

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

function Screen(): ReactNode {
  const hash = useSyncExternalStore(onHashChange, () => window.location.hash);
  const { session, notes } = useAutosave(autosave);
  /** The game that the player has left for the title screen. Any other game opens at once. */
  const [left, setLeft] = useState<ClueSession>();

  if (hash === '#assistant') return <AssistantScreen />;
  if (notes.standIn) return <TitleScreen />;
  if (left === session) return <TitleScreen onResume={() => setLeft(undefined)} />;
  return <PlayScreen key={keyOf(session)} onLeave={() => setLeft(session)} />;
}

export function App(): ReactNode {
  return (
    <>
      <Sprite />
      <Screen />
    </>
  );
}
