import { appConfig } from '../shell/vite/app-config.ts';

// Phaser is one large chunk, fetched after the title screen shows.
export default appConfig({ build: { chunkSizeWarningLimit: 1700 } });
