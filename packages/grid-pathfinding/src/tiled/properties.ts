import { quote } from '#internal';
import { isFields, Part } from './fields';
import { requireShallow } from './limits';
import type { TiledProperties, TiledValue } from './types';

function plainValue(value: unknown, depth: number): TiledValue {
  requireShallow(depth);
  if (Array.isArray(value)) return value.map((item) => plainValue(item, depth + 1));
  if (isFields(value)) {
    return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, plainValue(v, depth + 1)]));
  }
  return typeof value === 'number' || typeof value === 'boolean' ? value : String(value ?? '');
}

function typedValue(property: Part, depth: number): TiledValue {
  requireShallow(depth);
  const type = property.keyword('type');
  if (type === 'bool') return property.flag('value', false);
  if (type === 'int' || type === 'float' || type === 'object') return property.number('value', 0);
  if (property.has('members')) return namedValues(property.list('members'), property, depth + 1);
  if (type !== 'list') return plainValue(property.fields.value, depth);
  const items = property.list('value').map((item) => new Part(item, property.place));
  return items.map((item) => typedValue(item, depth + 1));
}

function namedValues(list: readonly unknown[], owner: Part, depth: number): TiledProperties {
  return Object.fromEntries(
    list.map((entry) => {
      const name = new Part(entry, `a property of ${owner.place}`).text('name');
      return [
        name,
        typedValue(new Part(entry, `property ${quote(name)} of ${owner.place}`), depth),
      ];
    }),
  );
}

/** The custom properties of a map, layer, tile or object. Before Tiled 1.2 they were a record. */
export function readProperties(owner: Part): TiledProperties {
  const { properties } = owner.fields;
  if (isFields(properties)) return plainValue(properties, 0) as TiledProperties;
  return namedValues(owner.list('properties'), owner, 0);
}
