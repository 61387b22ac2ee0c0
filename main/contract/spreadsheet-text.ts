/** Where lists are split at semicolons, Excel starts a cell after one too, quoted or not. */
const FORMULA_START = /(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

/** For a CSV field: an apostrophe keeps a spreadsheet from running a person's text as a formula. */
export function asSpreadsheetText(text: string): string {
  return text.replace(FORMULA_START, "$1'");
}
