import './app/head-start.ts';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/sheet.css';
import { startRouter } from './app/router.ts';
import { reportTroubles } from './app/troubles.ts';
import { watchInstallPrompt } from './platform/install.ts';
import { watchForUpdates } from './platform/updates.ts';
import { followInputMethod } from './ui/focus-ring.ts';
import { followTheme } from './ui/theme.ts';

reportTroubles();
followTheme();
followInputMethod();
watchInstallPrompt();
startRouter();
if (import.meta.env.PROD) void watchForUpdates();
