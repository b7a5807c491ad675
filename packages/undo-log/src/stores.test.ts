// @vitest-environment jsdom
import { act, createElement, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { derived, get } from 'svelte/store';
import { expect, it } from 'vitest';
import { createApp, h, nextTick, onScopeDispose, reactive, shallowRef } from 'vue';
import { createLog } from '.';

const counter = () => createLog({ initial: 0, apply: (sum, move) => sum + move });

it('is a React store', async () => {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  const log = counter();
  function Counter() {
    const { state, canUndo } = useSyncExternalStore(log.subscribe, log.getSnapshot);
    return createElement(
      'button',
      { type: 'button', disabled: !canUndo, onClick: log.undo },
      state,
    );
  }
  const page = document.createElement('div');
  await act(() => createRoot(page).render(createElement(Counter)));
  await act(() => log.play(5));
  expect(page.innerHTML).toBe('<button type="button">5</button>');
  await act(() => page.firstChild.click());
  expect(page.innerHTML).toBe('<button type="button" disabled="">0</button>');
});

it('is a Svelte store', () => {
  const log = counter();
  const seen = [];
  const unsubscribe = derived(log, ({ state }) => state * 2).subscribe((value) => seen.push(value));
  log.play(5);
  log.undo();
  unsubscribe();
  log.redo();
  expect([seen, get(log).state]).toEqual([[0, 10, 0], 5]);
});

it('is a Vue store', async () => {
  const log = counter();
  const page = document.createElement('div');
  createApp({
    setup() {
      const snapshot = shallowRef(log.getSnapshot());
      onScopeDispose(log.subscribe((next) => (snapshot.value = next)));
      return () => h('p', snapshot.value.state);
    },
  }).mount(page);
  reactive(log).play(5);
  await nextTick();
  expect(page.textContent).toBe('5');
});
