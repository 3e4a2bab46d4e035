import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { apiCall } from '../converters/contenders.ts';
import { BENCH, CORPUS, scratchFolder } from '../folders.ts';
import { OURS, table, type Verdict } from '../report.ts';
import { describeCommit } from '../versions.ts';
import { cellsIn, cellsRight, type Rows } from './accuracy.ts';

const FOLDER = join(CORPUS, 'tables');
const TABULA = [
  '-cp',
  join(BENCH, 'tabula/target/dependency/*'),
  'technology.tabula.CommandLineApp',
];
const TABULA_MODES = [[], ['-g'], ['-l'], ['-l', '-g'], ['-t'], ['-t', '-g']];
/** Commas, quotes, UTF-8, and each cell as the sheet shows it. */
const AS_SHOWN = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true';

/** The names of the expected CSV files, by the stem of their PDF. */
export function expectedTables(): Map<string, string[]> {
  const names = existsSync(FOLDER) ? readdirSync(FOLDER).sort() : [];
  const expected = names.filter((name) => /\.expected.*\.csv$/.test(name));
  return Map.groupBy(expected, (name) => name.replace(/\.expected.*/, ''));
}

/** Ours runs once with its defaults. Tabula is given the best of six modes for each table. */
export async function benchmarkTables(withPeers: boolean): Promise<Verdict[]> {
  console.log(`${OURS} ${describeCommit()}\n`);
  using scratch = scratchFolder();
  const scores: { name: string; counts: number[] }[] = [];
  for (const [stem, names] of expectedTables()) {
    const pdf = join(FOLDER, `${stem}.pdf`);
    const ours = await workbookOf(pdf, scratch.path);
    const theirs = withPeers ? TABULA_MODES.map((mode) => tabula(pdf, mode)) : [[]];
    for (const name of names) {
      const expected = rowsOf(readFileSync(join(FOLDER, name), 'utf8'));
      const best = Math.max(...theirs.map((found) => cellsRight(expected, found)));
      scores.push({ name, counts: [cellsIn(expected), cellsRight(expected, ours), best] });
    }
  }
  const rows = scores.map(({ name, counts }) => [name, ...counts.map(String)]);
  console.log(table(['Expected file', 'Cells', OURS, 'tabula-java'], rows));
  const sum = (at: number) => scores.reduce((all, { counts }) => all + (counts[at] ?? 0), 0);
  const share = (at: number) => `${((100 * sum(at)) / sum(0)).toFixed(1)}%`;
  const verdict = {
    subject: `tables, ${sum(0)} cells`,
    measured: `${share(1)} right`,
    target: `at least the ${share(2)} of tabula-java`,
    met: sum(1) >= sum(2),
  };
  return withPeers ? [verdict] : [];
}

/** The workbook that the API gives, as LibreOffice reads it. */
async function workbookOf(pdf: string, folder: string): Promise<Rows> {
  const workbook = join(folder, 'tables.xlsx');
  await apiCall('pdf-to-excel', { oneSheet: true }).run([pdf], workbook);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
  const convert = ['--headless', '--convert-to', AS_SHOWN, '--outdir', folder, workbook];
  execFileSync('soffice', [profile, ...convert], { stdio: 'ignore' });
  return rowsOf(readFileSync(join(folder, 'tables.csv'), 'utf8'));
}

function tabula(pdf: string, mode: string[]): Rows {
  const command = [
    '-XX:TieredStopAtLevel=1',
    ...TABULA,
    '--silent',
    '--pages',
    'all',
    ...mode,
    pdf,
  ];
  return rowsOf(
    execFileSync('java', command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }),
  );
}

function rowsOf(csv: string): Rows {
  return parse(csv, { relax_column_count: true, record_delimiter: ['\r\n', '\n'] });
}
