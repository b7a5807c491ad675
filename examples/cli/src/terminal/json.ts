const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** An object as a line of JSON, in small pieces. A field may be a generator, which becomes a list. */
export function* jsonPieces(fields: object): Generator<string> {
  yield '{';
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  for (const [index, [name, value]] of given.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(name)}:`;
    if (!isList(value)) {
      yield JSON.stringify(value);
      continue;
    }
    yield '[';
    let comma = '';
    for (const item of value) {
      yield comma + JSON.stringify(item);
      comma = ',';
    }
    yield ']';
  }
  yield '}';
}
