import { moneyAffixes } from '../../contract/money';
import type { TableCell } from '../standings-table';
import { zipParts } from './archive';
import type { Part } from './archive';

export type SheetCell = TableCell | Date;

export interface Sheet {
  name: string;
  /** Up to 26. The width is in characters. */
  columns: { heading: string; width: number }[];
  rows: Iterable<SheetCell[]>;
}

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const DAY_MS = 86_400_000;
/** Spreadsheets count days from the end of 1899. */
const UNIX_EPOCH_DAY = 25_569;

/** The spreadsheet puts in its own reader's separators. */
function moneyFormat(): string {
  const quoted = (text: string): string => text && `&quot;${text}&quot;`;
  return moneyAffixes().map(quoted).join('#,##0.00');
}

/** Positions in `cellXfs` below. Cells formatted as text stay text when someone edits them. */
const STYLE = { heading: 1, money: 2, time: 3, text: 4 };
const stylesXml = (): string => `${XML}<styleSheet ${MAIN}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="${moneyFormat()}"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="5">${format(0, 0)}${format(0, 1)}${format(164, 0)}${format(165, 0)}${format(49, 0)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/**
 * Takes each sheet only when the one before is written, and each row once. The write-excel-file
 * package needs every cell in memory, which a ledger of millions of lines does not allow.
 */
export function workbookBytes(sheets: Iterable<Sheet>): Promise<Uint8Array> {
  return zipParts(parts(sheets));
}

function* parts(sheets: Iterable<Sheet>): Generator<Part> {
  const written: { name: string; target: string }[] = [];
  for (const sheet of sheets) {
    const target = `worksheets/sheet${written.length + 1}.xml`;
    written.push({ name: sheet.name, target });
    yield { path: `xl/${target}`, pieces: sheetXml(sheet) };
  }
  const tabs = written.map(
    ({ name }, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const links = [
    ...written.map(({ target }) => ({ type: 'worksheet', target })),
    { type: 'styles', target: 'styles.xml' },
  ];
  const overrides = [...links, { type: 'sheet.main', target: 'workbook.xml' }].map(
    ({ type, target }) =>
      `<Override PartName="/xl/${target}" ContentType="${CONTENT}.${type}+xml"/>`,
  );
  const files = {
    'xl/workbook.xml': `${XML}<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/styles.xml': stylesXml(),
    'xl/_rels/workbook.xml.rels': relationships(links),
    '_rels/.rels': relationships([{ type: 'officeDocument', target: 'xl/workbook.xml' }]),
    '[Content_Types].xml': `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`,
  };
  for (const [path, xml] of Object.entries(files)) yield { path, pieces: [xml] };
}

function* sheetXml({ columns, rows }: Sheet): Generator<string> {
  const widths = columns.map(
    ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const headings = columns.map(({ heading }, at) =>
    textXml(address(at, 1), heading, STYLE.heading),
  );
  yield `${XML}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`;
  yield `<cols>${widths.join('')}</cols><sheetData><row r="1">${headings.join('')}</row>`;
  let row = 1;
  for (const cells of rows) {
    row++;
    yield `<row r="${row}">${cells.map((cell, at) => cellXml(address(at, row), cell)).join('')}</row>`;
  }
  yield '</sheetData></worksheet>';
}

function address(column: number, row: number): string {
  return `${String.fromCharCode(65 + column)}${row}`;
}

function cellXml(at: string, cell: SheetCell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return textXml(at, cell, STYLE.text);
  if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`;
  if (cell instanceof Date) {
    return `<c r="${at}" s="${STYLE.time}"><v>${cell.getTime() / DAY_MS + UNIX_EPOCH_DAY}</v></c>`;
  }
  return `<c r="${at}" s="${STYLE.money}"><v>${cell.cents / 100}</v></c>`;
}

function textXml(at: string, text: string, style: number): string {
  const space = text === text.trim() ? '' : ' xml:space="preserve"';
  return `<c r="${at}" s="${style}" t="inlineStr"><is><t${space}>${escapeXml(text)}</t></is></c>`;
}

/** What XML cannot hold is spelled _x0001_, so text that looks like that needs escaping too. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"\p{Cc}\uFFFE\uFFFF]|_(?=x[\da-fA-F]{4}_)/gu, (character) => {
    const code = character.charCodeAt(0);
    if ('&<>"\n\t'.includes(character)) return `&#${code};`;
    return `_x${code.toString(16).toUpperCase().padStart(4, '0')}_`;
  });
}

function format(numberFormat: number, font: number): string {
  return `<xf numFmtId="${numberFormat}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
}

function relationships(links: { type: string; target: string }[]): string {
  const items = links.map(
    ({ type, target }, at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}
