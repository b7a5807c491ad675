import { readFileSync } from 'node:fs';
import { createSession, loadSession } from '@parlour/undo-log';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { keepAside } from '../storage/aside';
import { takeTroubles } from '../storage/trouble';
import { MemoryStorage, openPage } from '../testing/fake-browser';
import { tally } from '../testing/tally';
import { createAutosaveOn } from './autosave';
import { MOST_GAMES } from './library';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const upTo = (goal) => createSession(tally, { goal });
let storage;

function openTab({ query = '', tabStorage = undefined, ...options } = {}) {
  const page = openPage(() => storage, query, tabStorage);
  const autosave = createAutosaveOn(page, {
    key: 'tally',
    start: () => upTo(100),
    load: (save) => loadSession(tally, save),
    fromLink: (params) => (params.has('goal') ? upTo(Number(params.get('goal'))) : undefined),
    notes: { schema: v.string(), initial: '' },
    ...options,
  });
  const close = () => {
    page.send('leave');
    page.send('hide');
  };
  return {
    ...autosave,
    page,
    close,
    state: () => autosave.get().session.state,
    async add(times = 1) {
      for (let added = 0; added < times; added++) autosave.get().session.play({ type: 'add' });
      await vi.advanceTimersByTimeAsync(10);
      return this;
    },
    reload(address = page.query()) {
      close();
      return openTab({ ...options, query: address, tabStorage: page.tabStorage });
    },
    duplicate: () =>
      openTab({ query: page.query(), tabStorage: new MemoryStorage(page.tabStorage.items) }),
  };
}

beforeEach(() => {
  vi.useFakeTimers();
  storage = new MemoryStorage();
  takeTroubles();
});
afterEach(() => vi.useRealTimers());

describe('one tab', () => {
  it('brings back the moves, the redo, the notes and the time', async () => {
    const tab = await openTab().add(3);
    tab.get().session.undo();
    tab.setNotes('lucky');
    await vi.advanceTimersByTimeAsync(4990);
    const again = tab.reload();
    expect(again.get()).toMatchObject({ origin: 'resumed', notes: 'lucky' });
    expect(again.get().session).toMatchObject({ position: 2, canRedo: true });
    expect(again.clock.elapsed()).toBe(5000);
  });

  it('uses one record over many visits and new games', async () => {
    for (let visit = 0; visit < 3; visit++) (await openTab().add()).close();
    const tab = openTab();
    expect(tab.state().count).toBe(3);
    tab.replace(upTo(7));
    expect(tab.reload().state()).toEqual({ goal: 7, count: 0 });
    expect(storage.length).toBe(1);
  });

  it('has saved each move when the page dies without warning', async () => {
    await openTab().add(2);
    expect(openTab().state().count).toBe(2);
  });

  it('counts time from the first move to the win, and not while hidden', async () => {
    const tab = openTab({ query: '?goal=2' });
    vi.advanceTimersByTime(1000);
    await tab.add();
    tab.page.send('hide');
    vi.advanceTimersByTime(1000);
    tab.page.send('show');
    vi.advanceTimersByTime(30);
    await tab.add();
    expect(tab.clock.elapsed()).toBe(40);
  });

  it('throttles a real-time game, and saves the rest when the page hides', async () => {
    const tab = openTab({ throttleMs: 1000 });
    storage.writes = 0;
    for (let tick = 0; tick < 250; tick++) {
      tab.get().session[tick % 2 ? 'undo' : 'play']({ type: 'add' });
      await vi.advanceTimersByTimeAsync(10);
    }
    await tab.add(7);
    expect(storage.writes).toBe(2);
    tab.page.send('hide');
    expect(openTab().state().count).toBe(7);
  });

  it('drops unplayed games before any that is under way', async () => {
    const tab = await openTab().add(4);
    for (let game = 0; game < MOST_GAMES + 5; game++) tab.replace(upTo(9), { keep: true });
    const steps = tab.library.list().map((record) => record.steps);
    expect(steps).toHaveLength(MOST_GAMES);
    expect(steps).toContain(4);
  });
});

describe('several tabs', () => {
  it('never lets one change what another shows after a reload', async () => {
    const action = fc.constantFrom('add', 'reload', 'open', 'duplicate', 'link', 'new', 'hide');
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(action, fc.nat()), { maxLength: 18 }), async (script) => {
        storage = new MemoryStorage();
        const tabs = [await openTab().add()];
        for (const [name, pick] of script) {
          const at = pick % tabs.length;
          const tab = tabs[at];
          const before = tab.state();
          if (name === 'add') await tab.add();
          if (name === 'open') tabs.push(await openTab().add());
          if (name === 'duplicate') tabs.push(await tab.duplicate().add());
          if (name === 'link') tabs.push(await openTab({ query: '?goal=50' }).add());
          if (name === 'new') tab.replace(upTo(60 + at));
          if (name === 'hide') tab.page.send('hide');
          if (name === 'reload') {
            tabs[at] = tab.reload();
            expect(tabs[at].state()).toEqual(before);
          }
        }
        for (const tab of tabs) expect(tab.reload().state()).toEqual(tab.state());
      }),
    );
  });

  it('writes nothing from a tab that only looks', async () => {
    await openTab().add();
    const before = new Map(storage.items);
    openTab().close();
    expect(storage.items).toEqual(before);
  });

  it('does not let a page restored by the Back button overwrite later play', async () => {
    const frozen = await openTab().add();
    frozen.close();
    (await openTab().add(5)).close();
    frozen.page.send('return');
    await frozen.add();
    expect(
      frozen.library
        .list()
        .map(({ steps }) => steps)
        .sort(),
    ).toEqual([2, 6]);
  });
});

describe('links', () => {
  it('keeps a linked game and the usual one apart', async () => {
    const linked = await (await openTab().add(3)).reload('?goal=9').add();
    expect(takeTroubles()).toMatchObject([{ kind: 'game-kept' }]);
    const again = linked.reload();
    expect(again.state()).toEqual({ goal: 9, count: 1 });
    expect(again.reload('').state()).toEqual({ goal: 100, count: 3 });
  });

  it('takes the link out of the address with a new game', () => {
    const tab = openTab({ query: '?goal=9' });
    tab.replace(upTo(20));
    expect(tab.reload().state().goal).toBe(20);
  });

  it('deals a finished link afresh in a new tab', async () => {
    (await openTab({ query: '?goal=1' }).add()).close();
    expect(openTab({ query: '?goal=1' }).state().count).toBe(0);
  });

  it('reports a bad link and opens the usual game', async () => {
    expect((await openTab().add(3)).reload('?goal=x').state().count).toBe(3);
    expect(takeTroubles()).toMatchObject([{ kind: 'bad-link' }]);
  });
});

describe('trouble', () => {
  const record = JSON.parse(fixture('record-1.json'));
  const altered = (fields) => JSON.stringify({ ...record, ...fields });

  it.each([
    ['save-corrupted', '{"version":1,"sav'],
    ['save-corrupted', 'null'],
    ['save-corrupted', altered({ notes: 5 })],
    ['save-newer', altered({ version: 2 })],
    ['save-truncated', altered({ save: record.save.slice(0, -9) })],
  ])('keeps a record aside for %s, and says so once', async (code, text) => {
    storage.setItem('parlour:tally:game:a', text);
    const tab = (await openTab().add()).reload();
    expect(takeTroubles()).toMatchObject([{ kind: 'unreadable-game', text, problem: { code } }]);
    expect(tab.library.aside()).toMatchObject([{ text }]);
    expect(tab.state().count).toBe(1);
  });

  it('lists what was kept aside from the app’s stores and the shell’s, and from no other app', () => {
    const { page, library } = openTab();
    for (const key of ['tally-settings', 'shell:preferences', 'dice-settings']) {
      keepAside(page.local, key, key);
    }
    const texts = library.aside().map(({ text }) => text);
    expect(texts.sort()).toEqual(['shell:preferences', 'tally-settings']);
  });

  it('leaves an unreadable record where it is when there is no room to move it', async () => {
    storage.setItem('parlour:tally:game:a', 'nonsense');
    storage.full = true;
    const tab = openTab();
    storage.full = false;
    await tab.add();
    expect(storage.getItem('parlour:tally:game:a')).toBe('nonsense');
  });

  it('plays on with storage full, says so once, and saves when there is room again', async () => {
    const tab = await openTab().add();
    storage.full = true;
    await (await tab.add()).add();
    expect(takeTroubles()).toEqual([{ kind: 'not-saved' }]);
    storage.full = false;
    expect(tab.reload().state().count).toBe(3);
  });

  it('plays on when the session is too large to save', async () => {
    const save = () => {
      throw new Error('Too large.');
    };
    const tab = openTab({ start: () => Object.create(upTo(9), { save: { value: save } }) });
    expect((await tab.add()).state().count).toBe(1);
    expect(takeTroubles()).toEqual([{ kind: 'not-saved' }]);
  });
});

describe('formats', () => {
  it('opens a record of version 1', () => {
    storage.setItem('parlour:tally:game:a', fixture('record-1.json'));
    const tab = openTab();
    expect([tab.state().count, tab.get().notes, tab.clock.elapsed()]).toEqual([3, 'lucky', 5000]);
  });

  it('imports a file of version 1, exports the same, and keeps the game before it', async () => {
    const tab = await openTab().add();
    tab.importGame(fixture('export-1.json'));
    expect([tab.state().count, tab.get().notes, tab.clock.elapsed()]).toEqual([3, 'lucky', 5000]);
    expect(JSON.parse(tab.exportGame())).toEqual(JSON.parse(fixture('export-1.json')));
    takeTroubles()[0].goBack();
    expect(tab.reload().state().count).toBe(1);
  });

  it('tells an export with a typing error from one that is cut short', () => {
    const tab = openTab();
    const text = tab.exportGame();
    expect(() => tab.importGame(text.replace(':', '::'))).toThrow('damaged');
    expect(() => tab.importGame(text.slice(0, -5))).toThrow('cut off');
  });

  it('exports a file that loadSession opens', async () => {
    const tab = await openTab().add(2);
    expect(loadSession(tally, tab.exportGame()).state.count).toBe(2);
  });

  it('imports a bare save', () => {
    const tab = openTab();
    tab.importGame(upTo(8).save());
    expect(tab.get()).toMatchObject({
      origin: 'imported',
      notes: '',
      session: { options: { goal: 8 } },
    });
  });

  it('answers a damaged file with a coded error, and changes nothing', () => {
    const file = fixture('export-1.json').trim();
    const tab = openTab();
    const spliced = fc
      .tuple(fc.nat(file.length), fc.nat(9), fc.string({ maxLength: 3 }))
      .map(([at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut));
    const deep = `{"app":{"version":1,"elapsedMs":0},"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}`;
    fc.assert(
      fc.property(fc.oneof(spliced, fc.json()), (text) => {
        const before = tab.get();
        try {
          tab.importGame(text);
        } catch (error) {
          expect(error.code).toMatch(/^save-/);
          return tab.get() === before;
        }
        return tab.state().count === 3;
      }),
      { numRuns: 400, examples: [[deep], ['{"app":"another program"}']] },
    );
  });
});
