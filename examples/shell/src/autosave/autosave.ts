import { browserPage, type Page } from '../browser/page';
import { toProblem } from '../problem';
import { createSignal, type Signal } from '../signal';
import { reportTrouble } from '../storage/trouble';
import { validate } from '../storage/versioned';
import { useStore } from '../subscriptions';
import { createClockOn } from './clock';
import { formatGameFile, type PackedGame, parseGameFile } from './game-file';
import { createLease } from './lease';
import { type GameRecord, isUnderWay, openLibrary } from './library';
import type { Autosave, AutosaveOptions, GameInPlay, Saveable } from './types';

/** For each autosave of the page, a way out of a game that crashes it. */
export const freshStarts: (() => void)[] = [];

function readLink<Played extends Saveable>(
  { fromLink, problems }: Pick<AutosaveOptions<Played, unknown>, 'fromLink' | 'problems'>,
  query: string,
): Played | undefined {
  try {
    return query === '' ? undefined : fromLink?.(new URLSearchParams(query));
  } catch (error) {
    reportTrouble({ kind: 'bad-link', problem: toProblem(error), codes: problems });
    return undefined;
  }
}

/** A link opens its own game and a plain address the usual one, so neither displaces the other. */
function chooseRecord(
  records: readonly GameRecord[],
  remembered: string | undefined,
  link: string | null,
): GameRecord | undefined {
  const own = records.find(({ id }) => id === remembered);
  if (link === null) {
    return own ?? records.find((record) => record.link === null) ?? records.find(isUnderWay);
  }
  if (own?.link === link) return own;
  return records.find((record) => record.link === link && !record.finished);
}

export function createAutosaveOn<Played extends Saveable, Notes = undefined>(
  page: Page,
  options: AutosaveOptions<Played, Notes>,
): Autosave<Played, Notes> {
  type InPlay = GameInPlay<Played, Notes>;
  const { key, throttleMs = 0, withState } = options;
  const initialNotes = options.notes?.initial as Notes;
  const linked = readLink(options, page.query());
  /** The query that brought the game in play, while it is still in the address. */
  let link = linked ? page.query() : null;

  const library = openLibrary(page.local, key, options.problems);
  const lease = createLease(page, library, () => `${key}:tab${link ?? ''}`);
  const clock = createClockOn(page);
  let current: Signal<InPlay>;
  let unsubscribe: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unsaved = false;
  let savedMs = 0;
  let failing = false;

  function pack(): PackedGame {
    const { session, notes } = current.get();
    return { save: session.save({ withState }), elapsedMs: clock.elapsed(), notes };
  }

  function unpack({ save, notes }: PackedGame, origin: InPlay['origin']): InPlay {
    const session = options.load(save);
    const schema = notes === undefined ? undefined : options.notes?.schema;
    return { session, notes: schema ? validate(schema, notes) : initialNotes, origin };
  }

  function store(): boolean {
    const { session } = current.get();
    const title = options.describe?.(session) ?? '';
    const finished = session.outcome !== undefined;
    try {
      return lease.write({ link, title, steps: session.length, finished, ...pack() });
    } catch {
      // A session past the limits of a save refuses to give one.
      return false;
    }
  }

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    savedMs = clock.elapsed();
    const stored = store();
    if (!stored && !failing) reportTrouble({ kind: 'not-saved' });
    failing = !stored;
    unsaved = !stored;
  }

  function flush(): void {
    if (unsaved || clock.elapsed() !== savedMs) write();
  }

  function writeSoon(): void {
    unsaved = true;
    if (throttleMs === 0) queueMicrotask(() => unsaved && write());
    else timer ??= setTimeout(write, throttleMs);
  }

  function show(game: InPlay, elapsedMs: number): void {
    unsubscribe?.();
    clearTimeout(timer);
    timer = undefined;
    unsaved = false;
    savedMs = elapsedMs;
    clock.reset(elapsedMs);
    unsubscribe = game.session.subscribe(({ outcome }, { type }) => {
      if (type === 'init') return;
      if (outcome) clock.pause();
      else if (type !== 'edit') clock.start();
      writeSoon();
    });
    current ??= createSignal(game);
    current.set(game);
  }

  function open(record: GameRecord): InPlay | undefined {
    try {
      return unpack(record, 'resumed');
    } catch (error) {
      library.setAside(record.id, error);
      return undefined;
    }
  }

  function leaveLink(): void {
    if (link !== null) page.clearQuery();
    link = null;
  }

  function switchTo(game: InPlay, elapsedMs: number, keep: boolean): void {
    if (keep) {
      flush();
      lease.take();
    }
    leaveLink();
    show(game, elapsedMs);
    write();
  }

  function resume(id: string): boolean {
    flush();
    const record = library.read(id);
    const game = record && open(record);
    if (!game) return false;
    leaveLink();
    lease.take(record);
    show(game, record.elapsedMs);
    return true;
  }

  function offerWayBack(record: GameRecord | undefined): void {
    if (!record || !isUnderWay(record)) return;
    reportTrouble({ kind: 'game-kept', goBack: () => resume(record.id) });
  }

  const replace: Autosave<Played, Notes>['replace'] = (session, { notes, keep = false } = {}) =>
    switchTo({ session, notes: notes ?? initialNotes, origin: 'new' }, 0, keep);

  const records = library.list();
  const chosen = chooseRecord(records, lease.remembered(), link);
  const resumed = chosen && open(chosen);
  if (resumed) {
    lease.take(chosen);
    show(resumed, chosen.elapsedMs);
  } else {
    const origin = linked ? 'link' : 'new';
    show({ session: linked ?? options.start(), notes: initialNotes, origin }, 0);
    write();
    if (linked) offerWayBack(records.find((record) => record.link === null));
  }

  // A page that has left is told that it is hidden as well, and must not write again.
  let left = false;
  page.on('hide', () => left || flush());
  page.on('leave', () => {
    flush();
    lease.release();
    left = true;
  });
  page.on('return', () => {
    left = false;
    lease.reclaim();
  });
  freshStarts.push(() => replace(options.start(), { keep: true }));

  return {
    key,
    problems: options.problems,
    library,
    clock,
    get: () => current.get(),
    subscribe: (listener) => current.subscribe(listener),
    currentId: lease.id,
    replace,
    resume,
    setNotes(notes) {
      current.set({ ...current.get(), notes });
      writeSoon();
    },
    exportGame: () => formatGameFile(pack()),
    importGame(text) {
      const packed = parseGameFile(text);
      const game = unpack(packed, 'imported');
      flush();
      const before = library.read(lease.id());
      switchTo(game, packed.elapsedMs, true);
      offerWayBack(before);
    },
  };
}

/** Opens the game that this tab should show, and saves each change. Call it once, outside React. */
export function createAutosave<Played extends Saveable, Notes = undefined>(
  options: AutosaveOptions<Played, Notes>,
): Autosave<Played, Notes> {
  return createAutosaveOn(browserPage, options);
}

/** The game in play. The component renders again for another game or new notes, not for a move. */
export function useAutosave<Played, Notes>(
  autosave: Autosave<Played, Notes>,
): GameInPlay<Played, Notes> {
  return useStore(autosave);
}
