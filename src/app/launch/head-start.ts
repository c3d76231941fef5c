// The first module to run: the database is opening while jQuery and the rest start up. The page has asked for the code.

import { watchLazyCode } from '../../platform/lazy-code.ts';
import { recover } from '../../platform/storage/recovery.ts';
import { upgradeStoredSettings } from '../../platform/storage/settings.ts';

watchLazyCode();
upgradeStoredSettings();
void recover();
