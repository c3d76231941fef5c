// Plain JavaScript, as the installed package runs it without a build step.
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from './policy.js';

/**
 * Answers with the files in `folder`, and with nothing else. It looks for each afresh, as a build may replace them.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder) {
  const sendFile = sirv(folder, {
    dev: true,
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
    else if (/\/(\.|%2e)/i.test(request.url ?? '')) answer(404, 'Not found');
    else {
      // A file can go between being found and being read, and sirv would let that end the process.
      response.on('pipe', (file) => file.on('error', () => response.destroy()));
      try {
        sendFile(request, response, () => answer(404, 'Not found'));
      } catch {
        response.destroy();
      }
    }
  };
}
