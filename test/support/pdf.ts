import { execFileSync } from 'node:child_process';

export function textOfPdf(file, ...options) {
  return execFileSync('pdftotext', [...options, file, '-'], { encoding: 'utf8' });
}
