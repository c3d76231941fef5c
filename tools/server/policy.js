import { createHash } from 'node:crypto';

/**
 * The first inline script. Some hosts serve a folder's page at `/games`, from where no relative address is right, and
 * so no other script would load. Where the host itself sent us here, asking again could go round in circles.
 */
export const ADD_SLASH = `
      if (!/(\\/|\\/index|\\.html)$/.test(location.pathname)) {
        const folder = location.origin + location.pathname + '/' + location.search + location.hash;
        if (performance.getEntriesByType('navigation')[0]?.redirectCount) history.replaceState(null, '', folder);
        else location.replace(folder);
      }
    `;

/**
 * The second asks for what this visit will need while the app's code is still on its way, from the templates that
 * `tools/build/preloads.ts` writes. It guesses the language as the app will choose it, and a wrong guess only costs time.
 */
export const PRELOAD = `
      {
        const links = (name) => document.getElementById('preload-' + name)?.content;
        const tags = [...navigator.languages, 'en'];
        try {
          tags.unshift(JSON.parse(localStorage.getItem('pocket-classics:setting:language')).value);
        } catch {}
        const language = tags.map((tag) => String(tag).split('-')[0].toLowerCase()).find(links);
        const screen = /\\w+/.exec(location.hash)?.[0];
        document.head.append(...[language, screen, screen + '-' + language].flatMap((name) => links(name) ?? []));
      }
    `;

/** @param {string} script */
const allowed = (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Sent as a header by our own server, and written into the page for other hosts. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src 'self' ${allowed(ADD_SLASH)} ${allowed(PRELOAD)}`,
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
