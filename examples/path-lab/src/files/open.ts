import { parseMovingAiMap, parseMovingAiScenarios } from '../game';
import { editing } from '../sheet/editing';
import { type Sheet, samePoint, widthOf } from '../sheet/sheet';
import { fileError, sheetFromGrid, type TextFile } from './from-grid';
import { surveyTiled, type TiledImport } from './tiled';

export type Opened =
  | { readonly type: 'sheet'; readonly sheet: Sheet; readonly optimum?: number }
  | { readonly type: 'tiled'; readonly tiled: TiledImport }
  | { readonly type: 'save'; readonly text: string };

/** By its contents, since names say little: `.json` is a map, a tileset or a save. */
function kindOf({
  text,
}: TextFile): 'map' | 'scenarios' | 'save' | 'companion' | 'tiled' | undefined {
  const start = text.trimStart().slice(0, 400);
  if (/^(type|height|width)\s/i.test(start)) return 'map';
  if (/^version\s/i.test(start)) return 'scenarios';
  if (start.startsWith('<'))
    return /<map[\s>]/.test(text) || !/<(tileset|template)/.test(text) ? 'tiled' : 'companion';
  if (!start.startsWith('{')) return undefined;
  if (/"format"\s*:\s*"parlour-save"/.test(text)) return 'save';
  return /"type"\s*:\s*"(tileset|template)"/.test(text) && !text.includes('"layers"')
    ? 'companion'
    : 'tiled';
}

/** Takes the start and goal of the longest scenario. */
function withScenario(sheet: Sheet, text: string): Opened {
  const [longest] = parseMovingAiScenarios(text)
    .filter(({ width, height }) => width === widthOf(sheet) && height === sheet.rows.length)
    .filter(({ start, goal }) => !samePoint(start, goal))
    .sort((a, b) => b.cost - a.cost);
  try {
    const placed = { ...sheet, start: longest!.start, goals: [longest!.goal], portals: [] };
    return { type: 'sheet', sheet: editing.setup(placed), optimum: longest!.cost };
  } catch {
    throw fileError('other-map');
  }
}

/** Makes sense of files that were dropped together. Scenarios alone apply to the map in view. */
export function openFiles(files: readonly TextFile[], current: Sheet): Opened {
  const all = (kind: ReturnType<typeof kindOf>): TextFile[] =>
    files.filter((file) => kindOf(file) === kind);
  const [[map], [scenarios], [tiled], [save]] = [
    all('map'),
    all('scenarios'),
    all('tiled'),
    all('save'),
  ];
  if (tiled) return { type: 'tiled', tiled: surveyTiled(tiled, all('companion')) };
  if (save) return { type: 'save', text: save.text };
  if (!map && !scenarios)
    throw fileError(all('companion').length > 0 ? 'tileset-alone' : 'not-a-map');
  const sheet = map ? sheetFromGrid(map.name, parseMovingAiMap(map.text)) : current;
  return scenarios ? withScenario(sheet, scenarios.text) : { type: 'sheet', sheet };
}
