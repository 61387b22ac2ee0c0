import { isAscii } from 'node:buffer';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../../contract/refusal';
import { ROSTER_ENCODINGS, type RosterReading } from '../../../contract/roster';

/** No detector is reliable on a short list in another code page, so the organiser chooses that. */
const DETECTED = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export async function decode(
  bytes: Uint8Array,
  chosen?: string,
): Promise<{ text: string; encoding: RosterReading['encoding'] }> {
  const decoder = decoderFor(chosen ?? (await detectedLabel(bytes)), bytes);
  const label = decoder.encoding;
  const isAssumed = chosen === undefined && label === 'windows-1252' && !isAscii(bytes);
  return { text: decoder.decode(bytes), encoding: { label, isAssumed, samples: samplesOf(bytes) } };
}

async function detectedLabel(bytes: Uint8Array): Promise<string> {
  // Its models are large, so nothing but an import loads them.
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length + 1 };
  return chardet.detect(bytes, options).encoding?.replace('-16-', '-16') ?? 'utf-8';
}

function decoderFor(label: string, bytes: Uint8Array): InstanceType<typeof TextDecoder> {
  try {
    // To TextDecoder, plain "UTF-16" is little-endian whatever the byte order mark says.
    return new TextDecoder(/^utf-16$/i.test(label) && bytes[0] === 0xfe ? 'utf-16be' : label);
  } catch {
    throw new Refusal(
      'invalid',
      msg`"${label}" is not a known encoding. Try one such as utf-8, windows-1250, gbk or shift_jis.`,
    );
  }
}

/** A few cells that the encodings disagree on, so that the organiser can see which is right. */
function samplesOf(bytes: Uint8Array): Record<string, string> {
  const start = Buffer.from(bytes.subarray(0, 100_000));
  const cells = start.toString('latin1').split(/[,;"\t\r\n]/);
  const telling = cells.filter((cell) => /[\x80-\xFF]/.test(cell)).slice(0, 8);
  const sample = Buffer.from(telling.join(', '), 'latin1');
  return Object.fromEntries(
    Object.keys(ROSTER_ENCODINGS).map((label) => {
      const shown = label.startsWith('utf-16') || sample.length === 0 ? start : sample;
      return [label, new TextDecoder(label).decode(shown.subarray(0, 120))];
    }),
  );
}
