import './app/launch/head-start.ts';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/toast.css';
import { watchOpenWith } from './app/launch/brought.ts';
import { recoverAtLaunch } from './app/launch/recovery.ts';
import { reportTroubles } from './app/launch/troubles.ts';
import { showRoute, startRouter } from './app/routing/router.ts';
import { watchInstallPrompt } from './platform/install.ts';
import { watchErasure } from './platform/storage/erasure.ts';
import { watchForUpdates } from './platform/updates.ts';
import { clickCrowdedTaps } from './ui/gestures/crowded-taps.ts';
import { absorbSecondTaps } from './ui/gestures/double-tap.ts';
import { followInputMethod } from './ui/input/focus-ring.ts';
import { followTheme } from './ui/look/theme.ts';

reportTroubles();
void recoverAtLaunch(showRoute);
// A fresh page holds nothing in memory of what was erased.
watchErasure(() => location.reload());
followTheme();
followInputMethod();
clickCrowdedTaps();
absorbSecondTaps();
watchInstallPrompt();
startRouter();
watchOpenWith();
if (import.meta.env.PROD) void watchForUpdates();
