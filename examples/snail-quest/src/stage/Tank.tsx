import { notify, useElementSize, useTexts } from 'example-shell';
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Timeline } from '../play/driver';
import type { Level } from '../rules/types';
import { texts } from '../text/texts';
import type { MountedStage } from './mount-stage';

/** In CSS pixels. A maze that would need smaller cells scrolls. */
const SMALLEST_CELL = 20;
const LARGEST_CELL = 84;
/** The glass around the maze, on both sides together. */
const RIM = 8;
/** With this much height to spare, the banner stands above the maze and hides nothing. */
const BANNER_ROOM = 92;

/** Phaser is large, so it is fetched while the title screen shows. */
export const loadStage = (): Promise<typeof import('./mount-stage')> => import('./mount-stage');

interface TankProps {
  timeline: Timeline;
  level: Level;
  /** Receives the stage once it is drawn. */
  stageRef?: RefObject<MountedStage | undefined>;
  /** Shown over the maze. */
  children?: ReactNode;
}

/** The Phaser canvas, as large as the space allows. */
export function Tank({ timeline, level, stageRef, children }: TankProps): ReactNode {
  const t = useTexts(texts);
  const space = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<MountedStage>();
  const size = useElementSize(space);
  const [columns, rows] = [level.rows[0]!.length, level.rows.length];
  const [across, down] = [Math.max(1, size.width - RIM), Math.max(1, size.height - RIM)];
  const fitting = Math.floor(Math.min(across / columns, down / rows, LARGEST_CELL));
  const cell = Math.max(SMALLEST_CELL, fitting);
  const [width, height] = [Math.min(across, cell * columns), Math.min(down, cell * rows)];
  const onFailure = useEffectEvent(() => notify(t.stageFailed, { kind: 'error', sticky: true }));

  useEffect(() => {
    let mounted: MountedStage | undefined;
    let gone = false;
    loadStage().then(({ mountStage }) => {
      if (!gone) mounted = mountStage(host.current!, timeline, () => gone || setStage(mounted));
    }, onFailure);
    return () => {
      gone = true;
      mounted?.destroy();
      setStage(undefined);
    };
  }, [timeline]);

  useEffect(() => {
    stage?.resize(width, height, cell);
    if (stageRef) stageRef.current = stage;
  }, [stage, stageRef, width, height, cell]);

  return (
    <div className="tank-space" ref={space}>
      <div
        className="tank"
        style={{ width, height }}
        data-ready={stage !== undefined}
        data-roomy={down - height >= BANNER_ROOM}
      >
        <div className="tank-canvas" ref={host} role="img" aria-label={t.maze} />
        {children}
      </div>
    </div>
  );
}
