import { appConfig } from '../shell/vite/app-config.ts';
import { includeApps } from './vite/include-apps.ts';

export default appConfig({ plugins: [includeApps()] });
