// Every page of the site loads this. The worker's downloads wait until the page has had its own.
{
  const worker = new URL('sw.js', document.currentScript.src);
  addEventListener('load', async () => {
    try {
      await navigator.serviceWorker.register(worker);
    } catch {
      // Without HTTPS, or with storage blocked, there is no worker, and the site works online.
    }
  });
}
