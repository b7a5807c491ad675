import type { ClueEvent, Evidence } from '../game';

/** The same entries, after the players have been given new names seat by seat. */
export function renameEvents({ players, events }: Evidence, names: readonly string[]): ClueEvent[] {
  const rename = (old: string): string =>
    names[players.findIndex(({ name }) => name === old)] ?? old;
  return events.map((event) => {
    if (event.type === 'note') return { ...event, holder: rename(event.holder) };
    if (event.type !== 'suggestion') return { ...event, player: rename(event.player) };
    return {
      ...event,
      player: rename(event.player),
      passed: event.passed.map(rename),
      refuted: event.refuted.map((answer) => ({ ...answer, player: rename(answer.player) })),
    };
  });
}

/** A few letters for each name, to head its column. Names that start alike get their seat's number. */
export function abbreviate(names: readonly string[], letters: number): string[] {
  const start = (name: string, count: number): string => [...name].slice(0, count).join('');
  return names.map((name, seat) => {
    const alike = names.filter((other) => start(other, letters) === start(name, letters));
    return alike.length === 1 ? start(name, letters) : `${start(name, 1)}${seat + 1}`;
  });
}
