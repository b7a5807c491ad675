// @vitest-environment jsdom
import { createApp, h, nextTick, shallowRef } from 'vue';
import { testGolf } from '../testing/golf-suite';
import Golf from './Golf.vue';

function act(change) {
  change();
  return nextTick();
}

testGolf((page, first) => {
  const given = shallowRef(first);
  const app = createApp(() => h(Golf, { session: given.value }));
  app.mount(page);
  return {
    act,
    show: (session) => act(() => (given.value = session)),
    unmount: () => app.unmount(),
  };
});
