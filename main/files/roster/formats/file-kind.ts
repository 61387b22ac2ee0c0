import { msg } from '@lingui/core/macro';
import { Refusal } from '../../../contract/refusal';

export const WHAT_TO_DO = msg`Save the list as CSV or xlsx, or paste the names.`;

const UNREADABLE = {
  pdf: msg`This file is a PDF, which cannot be imported.`,
  image: msg`This file is an image, which cannot be imported.`,
  oldOffice: msg`This file is an old Excel (.xls) or Word file, or one locked with a password, which cannot be imported.`,
  archive: msg`This file is a compressed archive, which cannot be imported.`,
  database: msg`This file is a database, which cannot be imported.`,
  richText: msg`This file is a rich text document, which cannot be imported.`,
  binary: msg`This file is not a spreadsheet, nor text in the encoding that it was read in, which cannot be imported.`,
  markup: msg`This file is a web page or XML, which cannot be imported.`,
  json: msg`This file is JSON, which cannot be imported.`,
  card: msg`This file is a contact card or calendar, which cannot be imported.`,
  xlsb: msg`This file is a binary Excel workbook (.xlsb), which cannot be imported.`,
  word: msg`This file is a Word document, which cannot be imported.`,
  openDocument: msg`This file is an OpenDocument file (.ods or .odt), which cannot be imported.`,
  iWork: msg`This file is an Apple Numbers or Pages file, which cannot be imported.`,
  zip: msg`This file is a zip archive, which cannot be imported.`,
};
type UnreadableKind = keyof typeof UNREADABLE;

/** Matched against the first bytes, read as Latin-1. */
const SIGNATURES: [start: string, kind: UnreadableKind][] = [
  ['%PDF-', 'pdf'],
  ['\x89PNG', 'image'],
  ['\xFF\xD8\xFF', 'image'],
  ['GIF87a', 'image'],
  ['GIF89a', 'image'],
  ['II*\0', 'image'],
  ['MM\0*', 'image'],
  ['\xD0\xCF\x11\xE0', 'oldOffice'],
  ['\x1F\x8B', 'archive'],
  ['7z\xBC\xAF', 'archive'],
  ['Rar!', 'archive'],
  ['SQLite format', 'database'],
  ['{\\rtf', 'richText'],
];

/** Control characters that no text file holds. */
const BINARY = /(?![\t-\r\x7F-\x9F])\p{Cc}/gu;

export function unreadableKind(kind: UnreadableKind): Refusal {
  return new Refusal('invalid', UNREADABLE[kind], WHAT_TO_DO);
}

/** Goes by content, since Blackboard calls its text files .xls. Refuses the kinds it can name. */
export function kindOf(bytes: Uint8Array): 'zip' | 'text' {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip';
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw unreadableKind(known[1]);
  if (/^(RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif)|BM.{4}\0{4})/s.test(start)) {
    throw unreadableKind('image');
  }
  return 'text';
}

/** Text in these forms would otherwise be taken for a list of odd names. */
export function refuseOtherText(text: string): void {
  const start = text.slice(0, 8192).trimStart();
  // Some exporters end a file with a control character or two.
  if ((start.match(BINARY)?.length ?? 0) > 2 + start.length / 100) {
    throw unreadableKind('binary');
  }
  if (/^<(\?xml|!doctype|!--|html|head|meta|body|table|style|div|svg)/i.test(start)) {
    throw unreadableKind('markup');
  }
  if (/^(\{\s*"|\[\s*[{["])/.test(start)) throw unreadableKind('json');
  if (/^BEGIN:V(CARD|CALENDAR)/i.test(start)) throw unreadableKind('card');
}
