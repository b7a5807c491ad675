import { parseTiledMap, type TiledMap, type TileSelector } from '../game';
import { COSTS, FOREST, type Ground, type Sheet, WALL, WATER } from '../sheet/sheet';
import { requireRoom, sheetFromGrid, type TextFile } from './from-grid';

/** Some tiles of a map that the player can turn into one kind of ground. */
export interface TileKind {
  readonly by: 'layer' | 'property' | 'class' | 'id' | 'empty';
  readonly label: string;
  readonly selector: TileSelector;
  readonly ground?: Ground;
}

export interface TiledImport {
  readonly file: TextFile;
  /** The tilesets and templates that came with it, and `null` for each tileset that did not. */
  readonly others: Readonly<Record<string, string | null>>;
  readonly hexagonal: boolean;
  readonly kinds: readonly TileKind[];
}

const MOST_OF_A_KIND = 24;

const GUESSES: readonly [RegExp, Ground][] = [
  [/wall|solid|collision|collides?$|block|obstacle|wand|wände|mauer/i, WALL],
  [/water|river|lake|swamp|wasser|fluss/i, WATER],
  [/forest|tree|bush|wald|baum|bäume/i, FOREST],
];

function guess(...names: string[]): Ground | undefined {
  return GUESSES.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
}

function commonestIds({ layers }: TiledMap): number[] {
  const counts = new Map<number, number>();
  for (const { tiles } of layers) for (const id of tiles) counts.set(id, (counts.get(id) ?? 0) + 1);
  counts.delete(0);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

function kindsOf(map: TiledMap): TileKind[] {
  const ids = commonestIds(map);
  const used = new Set(ids);
  const tiles = map.tilesets.flatMap(({ tiles }) => tiles).filter(({ id }) => used.has(id));
  const layers = map.layers.map(({ name, properties }): TileKind => {
    const flags = Object.keys(properties).filter((key) => properties[key] === true);
    return { by: 'layer', label: name, selector: { layer: name }, ground: guess(name, ...flags) };
  });
  const classes = tiles.flatMap(({ class: name }): TileKind[] =>
    name ? [{ by: 'class', label: name, selector: { class: name }, ground: guess(name) }] : [],
  );
  const properties = tiles
    .flatMap((tile) => Object.entries(tile.properties))
    .flatMap(([property, value]): TileKind[] => {
      if (typeof value === 'object' || value === false) return [];
      const label = value === true ? property : `${property} = ${value}`;
      const ground = guess(value === true || value === 'true' ? property : String(value));
      return [{ by: 'property', label, selector: { property, value }, ground }];
    });
  const singles = ids.map((id): TileKind => ({ by: 'id', label: String(id), selector: { id } }));
  const distinct = (kinds: TileKind[]): TileKind[] =>
    [...new Map(kinds.map((kind) => [kind.label, kind])).values()].slice(0, MOST_OF_A_KIND);
  return [
    { by: 'empty', label: '', selector: { empty: true }, ground: WALL },
    ...[layers, classes, properties, singles].flatMap(distinct),
  ];
}

/** Lists what a map's tiles can be chosen by, with a guess from each name at what it stands for. */
export function surveyTiled(file: TextFile, companions: readonly TextFile[]): TiledImport {
  const given = Object.fromEntries(companions.map(({ name, text }) => [name, text]));
  const map = parseTiledMap(file.text, { tilesets: given });
  requireRoom(map.grid);
  const needed = map.tilesets.flatMap(({ source }) => source?.split(/[\\/]/).at(-1) ?? []);
  const others = { ...Object.fromEntries(needed.map((name) => [name, null])), ...given };
  return { file, others, hexagonal: map.orientation === 'hexagonal', kinds: kindsOf(map) };
}

export function readTiled({ file, others, kinds }: TiledImport): Sheet {
  const map = parseTiledMap(file.text, {
    tilesets: others,
    templates: others,
    costs: kinds.flatMap(({ selector, ground }) =>
      ground ? [{ ...selector, cost: COSTS[ground], terrain: ground }] : [],
    ),
  });
  const start = map.objects.find((one) => /start|spawn|player/i.test(one.name + one.class));
  return sheetFromGrid(file.name, map.grid, start?.cell);
}
