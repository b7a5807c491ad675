import { Button, useHotkeys, useTexts } from 'example-shell';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { texts } from '../text/texts';

/** Counts through the acts of a scene, each for its milliseconds, and then calls `onDone`. */
export function useActs<Act extends string>(
  acts: readonly (readonly [act: Act, ms: number])[],
  onDone: () => void,
): Act {
  const [index, setIndex] = useState(0);
  const [act, ms] = acts[index]!;
  const advance = useEffectEvent((next: number) =>
    next < acts.length ? setIndex(next) : onDone(),
  );
  useEffect(() => {
    const timer = setTimeout(() => advance(index + 1), ms);
    return () => clearTimeout(timer);
  }, [index, ms]);
  return act;
}

interface SceneProps {
  name: 'deal' | 'floodlight';
  label: string;
  act: string;
  onSkip(): void;
  children: ReactNode;
}

/** Covers the game for a moment. Its button fills it, so a press anywhere skips. */
export function Scene({ name, label, act, onSkip, children }: SceneProps): ReactNode {
  const t = useTexts(texts);
  useHotkeys({ escape: onSkip });
  return (
    <section className={`scene ${name}`} aria-label={label} data-act={act}>
      {children}
      <Button className="skip" icon="next" autoFocus onClick={onSkip}>
        {t.skip}
      </Button>
    </section>
  );
}
