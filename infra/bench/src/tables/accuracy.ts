export type Rows = string[][];

/** The expected files lose the spaces between a cell's lines, so spaces do not count. */
const plain = (cell: string) => cell.normalize('NFKC').replace(/\s/g, '');

export const cellsIn = (rows: Rows) => rows.flat().filter((cell) => plain(cell) !== '').length;

/**
 * How many of the expected cells have the right text in the right row and column. Rows are paired
 * in order, so a title or another table may stand between them. All may lie some columns further.
 */
export function cellsRight(expected: Rows, found: Rows): number {
  const wanted = expected.map((row) => row.map(plain));
  const got = found.map((row) => row.map(plain));
  return Math.max(...[-2, -1, 0, 1, 2].map((shift) => bestPairing(wanted, got, shift)));
}

function bestPairing(wanted: Rows, got: Rows, shift: number): number {
  let above = new Array<number>(got.length + 1).fill(0);
  for (const row of wanted) {
    const best = [0];
    got.forEach((other, at) => {
      const right = row.filter((cell, column) => cell !== '' && cell === other[column + shift]);
      best.push(Math.max(best[at] ?? 0, above[at + 1] ?? 0, (above[at] ?? 0) + right.length));
    });
    above = best;
  }
  return above.at(-1) ?? 0;
}
