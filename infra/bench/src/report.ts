import type { Timing } from './race.ts';

/** A measurement held against its target. */
export interface Verdict {
  subject: string;
  measured: string;
  target: string;
  met: boolean;
}

/** Ours may take this share of the time of the fastest of the rivals. */
export interface SpeedTarget {
  rivals: string[];
  ratio: number;
}

export const OURS = 'PDFWorks';

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function ourSeconds(timings: Timing[], ours = OURS): number {
  return median(timings.find(({ name }) => name === ours)?.seconds ?? []);
}

export function judgeSpeed(
  subject: string,
  timings: Timing[],
  target: SpeedTarget,
  ours = OURS,
): Verdict {
  const [fastest] = timings
    .filter(({ name }) => target.rivals.includes(name))
    .sort((a, b) => median(a.seconds) - median(b.seconds));
  if (!fastest) throw new Error(`None of ${target.rivals.join(', ')} was measured`);
  const ratio = ourSeconds(timings, ours) / median(fastest.seconds);
  return {
    subject,
    measured: `${ratio.toFixed(3)} of ${fastest.name}`,
    target: `at most ${target.ratio}`,
    met: ratio <= target.ratio,
  };
}

export function judgeGrowth(
  subject: string,
  small: Timing[],
  large: Timing[],
  most: number,
): Verdict {
  const growth = ourSeconds(large) / ourSeconds(small);
  return {
    subject,
    measured: `${growth.toFixed(1)} times the time`,
    target: `at most ${most}`,
    met: growth <= most,
  };
}

export function timingTable(heading: string, timings: Timing[]): string {
  const rows = timings.map(({ name, seconds, outputBytes }) => [
    name,
    median(seconds).toFixed(3),
    `${Math.min(...seconds).toFixed(3)}-${Math.max(...seconds).toFixed(3)}`,
    name === OURS ? '' : (ourSeconds(timings) / median(seconds)).toFixed(2),
    megabytes(outputBytes),
  ]);
  return table([heading, 'Median, s', 'Range, s', 'Ours / theirs', 'Output'], rows);
}

export function verdictTable(verdicts: Verdict[]): string {
  const rows = verdicts.map((v) => [v.subject, v.measured, v.target, v.met ? 'met' : 'MISSED']);
  return table(['Benchmark', 'Measured', 'Target', 'Result'], rows);
}

/** Markdown, which reads well in a terminal and can go into the docs as it is. */
export function table(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]) =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |\n`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('');
}
