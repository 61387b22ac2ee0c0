import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { app, protocol } from 'electron';

export const APP_ORIGIN = 'app://chance-fair';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wav': 'audio/wav',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export function builtFile(...parts: string[]): string {
  return path.join(app.getAppPath(), 'dist', ...parts);
}

async function serve(request: Request): Promise<Response> {
  // A URL's path is already free of dot segments, and no built file has a name to decode.
  const file = builtFile('renderer', new URL(request.url).pathname);
  const type = TYPES[path.extname(file)];
  const body = type ? await readFile(file).catch(() => null) : null;
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY },
  });
}

/** Call it before the app is ready. */
export function serveAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }]);
  app.on('ready', () => protocol.handle('app', serve));
}
