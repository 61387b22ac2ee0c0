// The phone's page over HTTP. Only what was in its folder when listening began can be fetched.
import type { IncomingMessage, RequestListener } from 'node:http';
import { finished } from 'node:stream';
import sirv from 'sirv';
import { JOIN_KEY_LENGTH } from '../../contract/phones';
import type { Site } from './site';

const JOIN_PATH = new RegExp(`^/[0-9a-z]{${JOIN_KEY_LENGTH}}(\\?|$)`, 'i');

/** Safari before 15.4 does not count a page's own WebSocket as 'self'. */
const policyFor = (host: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data: blob:",
    "media-src 'self' data:",
    `connect-src 'self' ws://${host} wss://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** A browser always says which page a socket is for, so one that names none is no foreign page. */
export function isForUs({ hosts, origins }: Site, { headers }: IncomingMessage): boolean {
  const { host = '', origin } = headers;
  return hosts.has(host.toLowerCase()) && (origin === undefined || origins.has(origin));
}

export function pageFiles(folder: string, site: () => Site, onPage: () => void): RequestListener {
  const serve = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      // An asset's name holds the hash of its contents.
      const isAsset = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    const refuse = (status: number): void =>
      void response.writeHead(status, { Connection: 'close' }).end();
    if (!isForUs(site(), request)) return refuse(403);
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405);
    // No file is long enough to want in parts, and sirv throws at a range that runs backwards.
    delete request.headers.range;
    if (JOIN_PATH.test(request.url ?? '')) request.url = '/';
    if (request.url === '/') onPage();
    response.setHeader('Content-Security-Policy', policyFor(request.headers.host ?? ''));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    // sirv neither closes a file whose reader has gone, nor listens for its errors.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      finished(response, () => file.destroy());
    });
    serve(request, response);
  };
}
