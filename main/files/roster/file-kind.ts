import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';

export const WHAT_TO_DO = 'Save the list as CSV or xlsx, or paste the names.';

/** Matched against the first bytes, read as Latin-1. */
const SIGNATURES: [start: string, kind: string][] = [
  ['%PDF-', 'a PDF'],
  ['\x89PNG', 'an image'],
  ['\xFF\xD8\xFF', 'an image'],
  ['GIF87a', 'an image'],
  ['GIF89a', 'an image'],
  ['II*\0', 'an image'],
  ['MM\0*', 'an image'],
  ['\xD0\xCF\x11\xE0', 'an old Excel (.xls) or Word file, or one locked with a password'],
  ['\x1F\x8B', 'a compressed archive'],
  ['7z\xBC\xAF', 'a compressed archive'],
  ['Rar!', 'a compressed archive'],
  ['SQLite format', 'a database'],
  ['{\\rtf', 'a rich text document'],
];

/** Control characters that no text file holds. */
const BINARY = /(?![\t-\r\x7F-\x9F])\p{Cc}/gu;

export function unreadableKind(kind: string): Refusal {
  return new Refusal('invalid', msg`This file is ${kind}, which cannot be imported. ${WHAT_TO_DO}`);
}

/** Goes by content, since Blackboard calls its text files .xls. Refuses the kinds it can name. */
export function kindOf(bytes: Uint8Array): 'zip' | 'text' {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip';
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw unreadableKind(known[1]);
  if (/^(RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif)|BM.{4}\0{4})/s.test(start)) {
    throw unreadableKind('an image');
  }
  return 'text';
}

/** Text in these forms would otherwise be taken for a list of odd names. */
export function refuseOtherText(text: string): void {
  const start = text.slice(0, 8192).trimStart();
  // Some exporters end a file with a control character or two.
  if ((start.match(BINARY)?.length ?? 0) > 2 + start.length / 100) {
    throw unreadableKind('not a spreadsheet, nor text in the encoding that it was read in');
  }
  if (/^<(\?xml|!doctype|!--|html|head|meta|body|table|style|div|svg)/i.test(start)) {
    throw unreadableKind('a web page or XML');
  }
  if (/^(\{\s*"|\[\s*[{["])/.test(start)) throw unreadableKind('JSON');
  if (/^BEGIN:V(CARD|CALENDAR)/i.test(start)) throw unreadableKind('a contact card or calendar');
}
