import { codedError, normalise, quote } from '#internal';
import { fileNameOf } from './document';
import { toNumber, unsupported } from './fields';
import type { StoredLayer } from './layers';
import { type KnownTileset, tilesetOf } from './tilesets';
import type { TileCost, TiledLayer, TiledValue } from './types';

interface Contents {
  readonly cells: number;
  readonly layers: readonly TiledLayer[];
  readonly stored: readonly StoredLayer[];
  readonly tilesets: readonly KnownTileset[];
}

const NOT_CHOSEN = -1;
const NAMES_IN_A_MESSAGE = 12;

const same = (a: string, b: string): boolean => normalise(a) === normalise(b);

function unknownName(kind: 'layer' | 'tileset', name: string, names: readonly string[]): Error {
  const known = names.slice(0, NAMES_IN_A_MESSAGE).map(quote).join(', ') || 'none';
  const message = `The map has no ${kind} ${quote(name)}. It has ${known}.`;
  return codedError(`unknown-${kind}`, message, { name, names });
}

function isCalled(layer: Pick<TiledLayer, 'name' | 'groups'>, wanted: string): boolean {
  const path = [...layer.groups, layer.name];
  return path.some((name, i) => same(name, wanted) || same(path.slice(0, i + 1).join('/'), wanted));
}

function chooseLayers({ layer }: TileCost, { layers, stored }: Contents): readonly TiledLayer[] {
  if (layer === undefined) return layers;
  const names = [layer].flat();
  const lacking = names.find((name) => !layers.some((one) => isCalled(one, name)));
  if (lacking === undefined) return layers.filter((one) => names.some((n) => isCalled(one, n)));
  if (stored.some(({ heading }) => isCalled(heading, lacking))) {
    const advice = `${quote(lacking)} has no tiles. Edit the grid from the map's objects instead.`;
    throw unsupported('choosing cells by an object or image layer', advice);
  }
  const known = layers.map(({ name }) => name);
  throw unknownName('layer', lacking, known);
}

function chooseTilesets({ tileset: wanted }: TileCost, { tilesets }: Contents): KnownTileset[] {
  if (wanted === undefined) return [];
  const namesOf = ({ tileset: { name, source = '' } }: KnownTileset): string[] =>
    [name, fileNameOf(source), fileNameOf(source).replace(/\.\w+$/, ''), source].filter(Boolean);
  const chosen = tilesets.filter((one) => namesOf(one).some((name) => same(name, wanted)));
  if (chosen.length > 0) return chosen;
  const known = tilesets.map((one) => namesOf(one)[0] ?? '');
  throw unknownName('tileset', wanted, known);
}

function requireHandedIn(known: KnownTileset | undefined): void {
  if (!known?.missing) return;
  const source = known.tileset.source!;
  const message = `Choosing tiles by property or class needs the tileset ${quote(source)}. Hand it in through the option tilesets, as null if it has nothing to say.`;
  throw codedError('missing-tileset', message, { source });
}

/** People often leave a property's type as text, so "true" and "3" count as what they spell. */
function holds(found: TiledValue, wanted: TileCost['value']): boolean {
  if (typeof found === 'object') return wanted === undefined;
  const word = String(found).trim().toLowerCase();
  if (wanted === undefined) return !['', '0', 'false'].includes(word);
  if (typeof wanted === 'number') return toNumber(found) === wanted;
  return typeof wanted === 'boolean' ? word === String(wanted) : same(String(found), wanted);
}

/** What the rule makes of each tile id on this layer: a cost, or `NOT_CHOSEN`. */
function judge(rule: TileCost, layer: TiledLayer, contents: Contents): (id: number) => number {
  const tilesets = chooseTilesets(rule, contents);
  const ids = rule.id === undefined ? undefined : new Set([rule.id].flat());
  const { property } = rule;
  return (id) => {
    const known = tilesetOf(contents.tilesets, id);
    const local = tilesets.length > 0;
    if (local && !(known && tilesets.includes(known))) return NOT_CHOSEN;
    if (ids && !ids.has(local ? id - known!.tileset.firstId : id)) return NOT_CHOSEN;
    if (property !== undefined || rule.class !== undefined) requireHandedIn(known);
    const tile = known?.tiles.get(id);
    if (rule.class !== undefined && !same(tile?.class ?? '', rule.class)) return NOT_CHOSEN;
    if (property === undefined) return rule.cost!;

    const owners = [tile, known?.tileset, layer];
    const owner = owners.find((one) => one && Object.hasOwn(one.properties, property));
    const found = owner?.properties[property];
    if (found === undefined) return NOT_CHOSEN;
    const tested = rule.cost !== undefined || rule.value !== undefined;
    if (tested && !holds(found, rule.value)) return NOT_CHOSEN;
    const cost = rule.cost ?? toNumber(found);
    if (cost >= 0) return cost;
    const message = `The property ${quote(property)} of tile ${id} in layer ${quote(layer.name)} must be a cost of 0 or more, not ${quote(found)}.`;
    throw codedError('invalid-cost', message, { property, id, layer: layer.name });
  };
}

type Paint = (cell: number, cost: number) => void;

function applyRule(rule: TileCost, contents: Contents, paint: Paint): void {
  const layers = chooseLayers(rule, contents);
  if (rule.empty) {
    for (let cell = 0; cell < contents.cells; cell++) {
      if (layers.every(({ tiles }) => tiles[cell] === 0)) paint(cell, rule.cost!);
    }
    return;
  }
  for (const layer of layers) {
    const costOf = judge(rule, layer, contents);
    const verdicts = new Map<number, number>();
    for (let cell = 0; cell < contents.cells; cell++) {
      const id = layer.tiles[cell]!;
      if (id === 0) continue;
      let cost = verdicts.get(id);
      if (cost === undefined) {
        cost = costOf(id);
        verdicts.set(id, cost);
      }
      if (cost !== NOT_CHOSEN) paint(cell, cost);
    }
  }
}

/** Each cell's cost, and its terrain if any rule names one. */
export function chooseCosts(
  rules: readonly TileCost[],
  contents: Contents,
): { costs: Float64Array; terrainAt?: (cell: number) => string | undefined } {
  const costs = new Float64Array(contents.cells).fill(1);
  const named = rules.some(({ terrain }) => terrain !== undefined);
  const lastRule = named ? new Int32Array(contents.cells).fill(NOT_CHOSEN) : undefined;
  rules.forEach((rule, index) => {
    applyRule(rule, contents, (cell, cost) => {
      costs[cell] = cost;
      if (lastRule) lastRule[cell] = index;
    });
  });
  return { costs, terrainAt: lastRule && ((cell) => rules[lastRule[cell]!]?.terrain) };
}
