import { Button, useHotkeys, useTexts } from 'example-shell';
import { type ReactNode, useEffect, useRef } from 'react';
import { Medallion } from '../art/Picture';
import type { ClueView } from '../game';
import { useNames } from '../text/names';
import { texts } from '../text/texts';
import { type Action, actionsFor, promptFor } from './actions';
import type { Hold } from './useDirector';

interface StageProps {
  view: ClueView;
  hold: Hold | undefined;
  /** False while a scene covers the game. */
  active: boolean;
  onTheory(type: 'suggest' | 'accuse'): void;
  onLeave(): void;
}

/** What is going on, and what the player can do about it. */
export function Stage({ view, hold, active, onTheory, onLeave }: StageProps): ReactNode {
  const t = useTexts(texts);
  const names = useNames();
  const ref = useRef<HTMLDivElement>(null);
  const actions: Action[] = actionsFor(view, t, names, onTheory);
  if (view.phase === 'over')
    actions.push({ label: t.newGame, icon: 'plus', primary: true, run: onLeave });
  else if (hold && actions.length === 0)
    actions.push({ label: t.proceed, icon: 'next', key: 'e', primary: true, run: hold.proceed });
  useHotkeys(
    active ? Object.fromEntries(actions.flatMap(({ key, run }) => (key ? [[key, run]] : []))) : {},
  );

  // The button just pressed has gone, and the focus with it. Hand it to the next one.
  const offer = active && actions.map(({ label }) => label).join();
  useEffect(() => {
    if (!offer || document.activeElement !== document.body) return;
    ref.current
      ?.querySelector<HTMLElement>('[data-variant=primary]')
      ?.focus({ preventScroll: true });
  }, [offer]);

  return (
    <section
      className="stage"
      aria-label={t.turn}
      data-mine={view.toMove === view.player || undefined}
    >
      <p className="prompt" aria-live={view.toMove === view.player ? 'polite' : 'off'}>
        <Medallion card={view.winner ?? view.turn} />
        <span>{hold?.problem ?? promptFor(view, t, names)}</span>
      </p>
      <div className="actions" ref={ref}>
        {actions.map(({ label, icon, card, key, primary, run }) => (
          <Button
            key={label}
            variant={primary ? 'primary' : 'plain'}
            icon={card ? <Medallion card={card} /> : icon}
            aria-keyshortcuts={key}
            title={key?.toUpperCase()}
            onClick={run}
          >
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}
