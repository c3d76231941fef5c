import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const KEY = 'page-errors';

const WATCH = `{
  const note = (text) => sessionStorage.setItem('${KEY}', (sessionStorage.getItem('${KEY}') ?? '') + text + '\\n');
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective + ' refused ' + event.blockedURI));
  console.error = (...parts) => note(parts.join(' '));
}`;

/** A script that returns the errors since it last ran, across reloads. */
export const TAKE_ERRORS = `const errors = sessionStorage.getItem('${KEY}'); sessionStorage.removeItem('${KEY}'); return errors;`;

/** Neither driver reports a page's errors, so a temporary build is made to note its own. */
export function watchErrorsIn(build: string): void {
  const [, entry] = /<script[^>]* src="(.*?)"/.exec(readFileSync(join(build, 'index.html'), 'utf8')) as string[];
  writeFileSync(join(build, entry), WATCH + readFileSync(join(build, entry), 'utf8'));
}
