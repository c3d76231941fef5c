import { createHash } from 'node:crypto';

/**
 * The one inline script. Some hosts serve a folder's page at `/games`, from where no relative address is right, and
 * so no other script would load. Where the host itself sent us here, asking again could go round in circles.
 */
export const ADD_SLASH = `
      if (!/(\\/|\\/index|\\.html)$/.test(location.pathname)) {
        const folder = location.origin + location.pathname + '/' + location.search + location.hash;
        if (performance.getEntriesByType('navigation')[0]?.redirectCount) history.replaceState(null, '', folder);
        else location.replace(folder);
      }
    `;

/** Sent as a header by our own server, and written into the page for other hosts. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(ADD_SLASH).digest('base64')}'`,
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
