import { Frame, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { Sea } from '../art/Sea';
import { autosave } from '../play/current-game';
import { texts } from '../text/texts';
import { Help } from './Help';
import { Settings } from './Settings';

interface ScreenProps {
  toolbar?: ReactNode;
  bubbles?: boolean;
  children: ReactNode;
}

/** The frame and the sea, which every screen has. */
export function Screen({ toolbar, bubbles = false, children }: ScreenProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Frame
      title={t.title}
      toolbar={toolbar}
      help={<Help />}
      settings={<Settings />}
      autosave={autosave}
    >
      <Sea bubbles={bubbles} />
      {children}
    </Frame>
  );
}
