import type { Timing } from '../race.ts';
import { median, table } from '../report.ts';

/** What each contender, in one order throughout, made of a file. */
export interface Row {
  name: string;
  inputBytes: number;
  timings: Timing[];
}

/** Each contender's seconds are the sum of its medians. */
export function totalOf(rows: Row[]): Row {
  const sum = (of: (row: Row) => number) => rows.reduce((total, row) => total + of(row), 0);
  const timings = (rows[0]?.timings ?? []).map(({ name }, lane) => ({
    name,
    seconds: [sum((row) => median(row.timings[lane]?.seconds ?? []))],
    outputBytes: sum((row) => row.timings[lane]?.outputBytes ?? NaN),
  }));
  return { name: 'Total', inputBytes: sum((row) => row.inputBytes), timings };
}

export function fileTable(rows: Row[]): string {
  const kilobytes = (bytes: number) => Math.round(bytes / 1000).toString();
  const names = rows[0]?.timings.map(({ name }) => name) ?? [];
  return table(
    ['File', 'KB', ...names.flatMap((name) => [`${name}, s`, 'KB'])],
    rows.map(({ name, inputBytes, timings }) => [
      name,
      kilobytes(inputBytes),
      ...timings.flatMap((timing) => [
        median(timing.seconds).toFixed(2),
        kilobytes(timing.outputBytes),
      ]),
    ]),
  );
}
