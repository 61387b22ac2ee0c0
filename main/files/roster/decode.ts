import { isUtf8 } from 'node:buffer';
import { Refusal } from '../../contract/refusal';
import { unreadableKind } from './file-kind';

const SNIFFED_BYTES = 8192;
const LINE_FEED = 10;
/** Control characters that no text file holds. */
const BINARY = /(?![\t-\r\x7F-\x9F])\p{Cc}/gu;
/** What another code page looks like as Windows-1252: symbols, inner capitals, runs of accents. */
const MISDECODED = /[\x80-\x9F¡-©¬¯-³¶¸¹¼-¿×÷‚ƒ…†‡ˆ‰˜™€]|\p{Ll}[À-ÞŠŽŒŸ]|[À-ÿ]{4}|\p{L}‘(?!\p{L})/u;

export interface Decoded {
  text: string;
  /** Nothing in a file says Windows-1252: it is what is left when the rest do not fit. */
  isGuessed: boolean;
}

export function decode(bytes: Uint8Array): Decoded {
  const utf16 = utf16Order(bytes);
  const isGuessed = !utf16 && !isUtf8(bytes);
  const decoded = isGuessed ? decodeMixed(bytes) : new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
  const sample = decoded.slice(0, SNIFFED_BYTES);
  // Some exporters end a file with a control character or two.
  if ((sample.match(BINARY)?.length ?? 0) > 2 + sample.length / 100) {
    throw unreadableKind('not a spreadsheet, nor text in UTF-8, UTF-16 or Windows-1252');
  }
  return { text: decoded.replace(/\r\n?|[\u2028\u2029]/g, '\n'), isGuessed };
}

export function refuseMisdecoded(people: { row: number; name: string }[]): void {
  const garbled = people.find(({ name }) => MISDECODED.test(name));
  if (!garbled) return;
  throw new Refusal(
    'invalid',
    `Row ${garbled.row} reads "${garbled.name}": the file's text encoding is not UTF-8, UTF-16 or Windows-1252. Save it as "CSV UTF-8" or xlsx.`,
  );
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const size = Math.min(bytes.length, SNIFFED_BYTES);
  const zeros = bytes.subarray(0, size).filter((byte) => byte === 0).length;
  if (zeros < Math.max(2, size / 20)) return null;
  let lean = 0;
  for (let at = 0; at + 1 < size; at += 2) {
    const [first = 0, second = 0] = [bytes[at], bytes[at + 1]];
    if ((first === 0) === (second === 0)) continue;
    // Some Chinese characters have a zero byte on the other side, so line ends count for more.
    lean += (second === 0 ? 1 : -1) * (first + second === LINE_FEED ? 10 : 1);
  }
  if (Math.abs(lean) < zeros / 2) return null;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** Lists joined from two files can hold UTF-8 in some lines and Windows-1252 in others. */
function decodeMixed(bytes: Uint8Array): string {
  const windows = new TextDecoder('windows-1252');
  const raw = Buffer.from(bytes).toString('latin1');
  if (!/[\xC2-\xF4][\x80-\xBF]/.test(raw)) return windows.decode(bytes);
  return raw.replace(/^\xEF\xBB\xBF/, '').replace(/[\x80-\xFF][^\r\n]*/g, (rest) => {
    const restBytes = Buffer.from(rest, 'latin1');
    return isUtf8(restBytes) ? restBytes.toString() : windows.decode(restBytes);
  });
}
