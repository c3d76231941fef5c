// Plain JavaScript, as the installed package runs it without a build step.
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from './policy.js';

/**
 * Answers with the files that were in `folder` when this was called, and with nothing else.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder) {
  const sendFile = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      // Only files under assets/ have their hash in their name.
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  return (request, response) => {
    /** @type {(status: number, text: string, headers?: Record<string, string>) => void} */
    const answer = (status, text, headers) => {
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', ...headers }).end(`${text}\n`);
    };
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Content-Security-Policy', `${CONTENT_SECURITY_POLICY}; frame-ancestors 'self'`);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      answer(405, 'Method not allowed', { Allow: 'GET, HEAD' });
    // The pages in that folder link to each other by relative addresses.
    else if (request.url === '/nojs') answer(301, 'Moved', { Location: 'nojs/' });
    else sendFile(request, response, () => answer(404, 'Not found'));
  };
}
