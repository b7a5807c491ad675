import { type ReactNode, useCallback, useMemo } from 'react';
import type { Sheet } from '../sheet/sheet';
import { viewportOf, WHOLE_MAP } from './camera';
import { drawGround } from './draw-ground';
import { drawSearch, shadesOf } from './draw-search';
import type { Pen } from './fill-cells';
import { Layer } from './Layer';
import { layoutOf } from './layout';

/** A small picture of a map. */
export function Thumbnail({ sheet, neighbours }: { sheet: Sheet; neighbours: number }): ReactNode {
  const view = useMemo(
    () => viewportOf(layoutOf(sheet, neighbours), 320, 200, WHOLE_MAP),
    [sheet, neighbours],
  );
  const draw = useCallback(
    (pen: Pen) => {
      drawSearch(pen, view, shadesOf(view.layout), { progress: 1, dark: false });
      drawGround(pen, view, sheet.rows);
    },
    [view, sheet],
  );
  return (
    <span className="thumbnail">
      <Layer view={view} draw={draw} />
    </span>
  );
}
