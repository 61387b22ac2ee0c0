import { msg } from '@lingui/core/macro';
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { Refusal } from '../../../contract/refusal';
import { ROSTER_MAX_UNPACKED_BYTES } from '../../../contract/roster';
import { addRow, cleanCell, type Row, type Table } from '../table';
import { unreadableKind, WHAT_TO_DO } from './file-kind';
import { splitLines } from './plain-list';

type Parts = Record<string, Uint8Array>;

/** Deflate grows data about a thousandfold at most, so a step overshoots the limit by little. */
const STEP_BYTES = 16 * 1024;
const MAX_GRID_CELLS = 10_000_000;
const HIDDEN_SHEET = /<sheet\s[^<>]{0,500}state="(?:hidden|veryHidden)"[^<>]{0,500}\/>/g;

/** The sheets that are shown and hold anything. */
export async function workbookTables(bytes: Uint8Array): Promise<Table[]> {
  try {
    refuseOtherArchives(bytes);
    const parts = unpackXml(bytes);
    refuseHugeGrid(parts);
    const workbook = parts['xl/workbook.xml'];
    if (workbook) parts['xl/workbook.xml'] = strToU8(strFromU8(workbook).replace(HIDDEN_SHEET, ''));
    // Packed anew, so that the reader sees exactly what was measured.
    const sheets = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })));
    return sheets
      .map(({ sheet, data }) => ({ ...splitLines(filledRows(data)), sheetName: sheet }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('invalid', msg`This workbook is damaged or incomplete.`, WHAT_TO_DO);
  }
}

function refuseOtherArchives(bytes: Uint8Array): void {
  const names = new Set<string>();
  let declaredBytes = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.add(name);
      declaredBytes += originalSize;
      return false;
    },
  });
  refuseOversized(declaredBytes);
  if (names.has('xl/workbook.xml')) return;
  if (names.has('xl/workbook.bin')) throw unreadableKind('xlsb');
  if (names.has('word/document.xml')) throw unreadableKind('word');
  if (names.has('content.xml')) throw unreadableKind('openDocument');
  if (names.has('Index/Document.iwa')) throw unreadableKind('iWork');
  throw unreadableKind('zip');
}

/** Counts what really comes out, since an archive can understate its sizes. */
function unpackXml(bytes: Uint8Array): Parts {
  const parts: Parts = {};
  let unpackedBytes = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      refuseOversized(unpackedBytes);
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}

function refuseOversized(unpackedBytes: number): void {
  if (unpackedBytes <= ROSTER_MAX_UNPACKED_BYTES) return;
  const limit = ROSTER_MAX_UNPACKED_BYTES / 2 ** 20;
  throw new Refusal('limit', msg`The file is too large: it unpacks to more than ${limit} MB.`);
}

/** The reader fills in the whole rectangle, so one stray cell far away would exhaust memory. */
function refuseHugeGrid(parts: Parts): void {
  let gridCells = 0;
  for (const part of Object.values(parts)) {
    let [lastRow, height, width] = [0, 0, 0];
    for (const [tag] of strFromU8(part).matchAll(/<(?:\w{1,20}:)?(?:c|row)\s[^<>]*>/g)) {
      const [, letters = '', digits = 0] = /\sr\s*=\s*["']([^\d"']*)([^"']*)/.exec(tag) ?? [];
      lastRow = Math.max(lastRow, Number(digits));
      if (letters === '' || tag.endsWith('/>')) continue;
      height = Math.max(height, Number(digits));
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      width = Math.max(width, column);
    }
    gridCells += lastRow + height * width;
  }
  if (gridCells <= MAX_GRID_CELLS) return;
  throw new Refusal(
    'limit',
    msg`The workbook spans too many rows and columns. Copy the names to a new one.`,
  );
}

function filledRows(data: unknown[][]): Row[] {
  const rows: Row[] = [];
  data.forEach((values, index) => addRow(rows, index + 1, values.map(cellText)));
  return rows;
}

function cellText(value: unknown): string {
  if (typeof value === 'string') return cleanCell(value);
  // Excel turns the surname True into a truth value.
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return typeof value === 'number' ? String(value) : '';
}
