// @vitest-environment jsdom
import { act, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { startGolf } from '../golf/golf';
import { testGolf } from '../testing/golf-suite';
import { Golf } from './Golf';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);

testGolf((page, first) => {
  const root = createRoot(page);
  const show = (session) =>
    act(() =>
      root.render(
        <StrictMode>
          <Golf session={session} />
        </StrictMode>,
      ),
    );
  show(first);
  return { act, show, unmount: () => act(() => root.unmount()) };
});

it('renders on a server', () => {
  expect(renderToString(<Golf session={startGolf(1)} />)).toContain('Deal (16)');
});
