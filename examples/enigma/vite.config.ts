import { appConfig } from '../shell/vite/app-config.ts';

export default appConfig();
