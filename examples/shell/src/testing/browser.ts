import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, failing on an uncaught error, a console error or a request to another origin. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const { origin } = new URL(baseURL!);
      context.on('weberror', (thrown) => faults.push(`Uncaught: ${thrown.error().stack}`));
      context.on('console', (message) => {
        if (message.type() !== 'error') return;
        faults.push(`Console: ${message.text()} (${message.location().url})`);
      });
      await context.route(
        (url) => url.protocol.startsWith('http') && url.origin !== origin,
        (route) => {
          faults.push(`Outside request: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on a serious or critical axe finding in what the page shows now. */
export async function expectAccessible(page: Page): Promise<void> {
  // Text that is still fading in would fail the check of contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) =>
          playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  expect(findings).toEqual([]);
}
