// Every page of the site loads this. The worker's downloads wait until the page has had its own.
{
  const worker = new URL('sw.js', document.currentScript.src);
  addEventListener('load', () => {
    // Without HTTPS, or with storage blocked, there is no worker, and the site works online.
    navigator.serviceWorker?.register(worker).catch(() => undefined);
  });
}
