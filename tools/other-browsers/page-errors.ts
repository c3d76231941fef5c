import type { Tab } from '../browser/tab.ts';

const KEY = 'page-errors';

/** WebDriver does not report a page's errors, so a temporary build is made to note its own. */
export const NOTE_ERRORS = `{
  const note = (text) => sessionStorage.setItem('${KEY}', (sessionStorage.getItem('${KEY}') ?? '') + text + '\\n');
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective + ' refused ' + event.blockedURI));
  console.error = (...parts) => note(parts.join(' '));
}`;

/** The page's errors since the last call, across reloads. */
export const takeErrors = (tab: Tab): Promise<string | null> =>
  tab.evaluate((key) => {
    const errors = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return errors;
  }, KEY);
