import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);
const BATCH_LENGTH = 1 << 20;
const DEFLATED = 8;

export interface Part {
  path: string;
  pieces: Iterable<string>;
}

/** Compresses as the text arrives, so that only the finished archive is ever held whole. */
export async function zipParts(parts: Iterable<Part>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const part of parts) await addPart(zip, part);
  zip.end();
  return Buffer.concat(chunks);
}

async function addPart(zip: Zip, { path, pieces }: Part): Promise<void> {
  const file: ZipInputFile = { filename: path, size: 0, crc: 0, compression: DEFLATED };
  zip.add(file);
  let batch = '';
  const flush = async (isLast: boolean): Promise<void> => {
    const bytes = Buffer.from(batch);
    batch = '';
    file.size += bytes.length;
    if (bytes.length > 0) file.crc = crc32(bytes, file.crc);
    // Batches that end in a sync flush join into one deflate stream.
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    file.ondata?.(null, await deflate(bytes, { level: 3, finishFlush }), isLast);
  };
  for (const piece of pieces) {
    batch += piece;
    if (batch.length >= BATCH_LENGTH) await flush(false);
  }
  await flush(true);
}
