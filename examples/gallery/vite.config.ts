import { appConfig } from '../shell/vite/app-config.ts';
import { includeApps } from './vite/include-apps.ts';
import { workOffline } from './vite/offline.ts';

export default appConfig({
  plugins: [includeApps(), workOffline()],
  // Copying the apps and listing them for the service worker is most of this build, as it should be.
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  // Not Vite's usual port: the service worker outlives the server, and would meet other projects there.
  preview: { port: 4817 },
});
