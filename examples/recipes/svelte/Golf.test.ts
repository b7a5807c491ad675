// @vitest-environment jsdom
import { flushSync, mount, unmount } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { testGolf } from '../testing/golf-suite';
import Golf from './Golf.svelte';

testGolf((target, first) => {
  const given = new SvelteMap([['session', first]]);
  const props = {
    get session() {
      return given.get('session');
    },
  };
  const component = flushSync(() => mount(Golf, { target, props }));
  return {
    act: flushSync,
    show: (session) => flushSync(() => given.set('session', session)),
    unmount: () => unmount(component),
  };
});
