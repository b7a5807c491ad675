import { useEffect, useState } from 'react';

/** Waits for this site's own worker. That of a site further up the origin may be active before it. */
async function untilOwnWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  const site = new URL('./', location.href).href;
  let wake = (): void => {};
  workers.addEventListener('controllerchange', () => wake());
  for (;;) {
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const registration = await workers.getRegistration();
    if (registration?.active && registration.scope === site) return;
    await changed;
  }
}

/** Whether the site opens offline. In a browser that allows no service worker, it never does. */
export function useOfflineReady(): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    untilOwnWorker().then(
      () => setReady(true),
      () => undefined,
    );
  }, []);
  return ready;
}
