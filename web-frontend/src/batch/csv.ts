/** A spreadsheet runs a cell that starts like this. Some also start a cell after `;` or a tab. */
const FORMULA_START = /(^|[;\t\r\n])([\0- "]*)(?=[=+\-@＝＋－＠])/g;

function cell(value: string | number): string {
  const text = String(value).replace(FORMULA_START, "$1$2'");
  return /[,;"\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte order mark, without which Excel reads UTF-8 in the system's own code page. */
export function csvFile(name: string, rows: readonly (readonly (string | number)[])[]): File {
  const lines = rows.map((row) => `${row.map(cell).join(',')}\r\n`);
  return new File(['\ufeff', ...lines], name, { type: 'text/csv' });
}
