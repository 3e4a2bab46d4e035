import type { Artifact } from './artifacts';

/** A file of a Bates run. One that could not be read has no pages, and a note that says why. */
export interface BatesRow {
  file: string;
  output: string;
  /** As printed, with prefix and suffix. */
  first: string;
  last: string;
  pages: number;
  note: string;
}

const CELL = /(?:"((?:[^"]|"")*)"|([^,\r]*))(?:,|\r\n)/gy;
const COLUMNS = 6;
/** The apostrophe that keeps a spreadsheet from running a cell. */
const GUARD = /^'(?=[=+@\-\uff1d\uff0b\uff0d\uff20])/;

/** Reads the index of a run of `bates`, or of a pipeline's last such step. */
export function batesRows(artifacts: readonly Artifact[]): BatesRow[] {
  const index = artifacts.findLast(({ kind }) => kind === 'bates-index');
  const cells = [...new TextDecoder().decode(index?.bytes).matchAll(CELL)].map(
    ([, quoted, bare = '']) => (quoted?.replaceAll('""', '"') ?? bare).replace(GUARD, ''),
  );
  const rows = [];
  for (let at = COLUMNS; at < cells.length; at += COLUMNS) {
    const [file = '', output = '', first = '', last = '', pages, note = ''] = cells.slice(
      at,
      at + COLUMNS,
    );
    rows.push({ file, output, first, last, pages: Number(pages), note });
  }
  return rows;
}

/** Where to go on after a run that began at `start`. */
export function nextBatesNumber(start: number, artifacts: readonly Artifact[]): number {
  return batesRows(artifacts).reduce((next, { pages }) => next + pages, start);
}
