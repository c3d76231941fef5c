export type Cell = string | number | undefined;

/**
 * Rows as a spreadsheet opens them: a byte order mark for UTF-8, CRLF, and semicolons where the comma is the
 * decimal mark. Text that would run as a formula gets an apostrophe in front.
 */
export function writeCsv(rows: readonly (readonly Cell[])[], decimalMark: string): string {
  const write = (cell: Cell): string => {
    if (typeof cell !== 'string') return String(cell ?? '').replace('.', decimalMark);
    // Also after a separator, in case the spreadsheet splits on another one than ours.
    const text = cell.replace(/(?<=^|[,;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "'");
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(write).join(decimalMark === ',' ? ';' : ',')}\r\n`).join('')}`;
}
