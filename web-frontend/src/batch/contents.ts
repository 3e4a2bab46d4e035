/** What goes into a batch's zip, and the tables that describe it. */
import { parseJson } from '../engine/artifacts';
import { batesRows } from '../engine/batesIndex';
import { formatPages } from '../pages/pageRanges';
import type { Report } from '../tools/redact/report';
import { batesLabel, type Numbering } from '../tools/stamps/batesRanges';
import { filesOf } from '../workbench/carry';
import { describe } from '../workbench/FailureNotice';
import { csvFile } from './csv';
import { nameOf, type Job } from './job';
import { t } from './strings';
import { splitName, ZipNames } from './zipNames';

export interface Entry {
  path: string;
  file: File;
}

interface Placed {
  job: Job;
  paths: string[];
}

export interface Contents {
  name: string;
  entries: Entry[];
  /** They name the original files, which may say what was redacted: the zip then leaves them out. */
  tables: { kind: 'index' | 'report'; file: File }[];
}

export function contentsOf(
  jobs: readonly Job[],
  { name, numbering, redacts }: { name: string; numbering?: Numbering; redacts: boolean },
): Contents {
  const names = new ZipNames();
  const entries: Entry[] = [];
  const placed = jobs.map((job): Placed => {
    const [{ folder, file: original }] = job.sources;
    // The engine keeps what it has redacted out of its own names.
    const [stem] = splitName((redacts && job.output ? job.output.file : original).name);
    const files = job.output ? filesOf(job.output) : [];
    // Numbered files sort into one series. The parts of any other result stay together.
    const pathFor =
      files.length > 1 && !job.numbers
        ? names.newFolder(folder, stem)
        : (name: string) => names.file(folder, name);
    const own = files.map((file) => ({ path: pathFor(file.name), file }));
    for (const entry of own) entries.push(entry);
    return { job, paths: own.map(({ path }) => path) };
  });

  const stem = new ZipNames().file('', numbering ? batesLabel(numbering.start, numbering) : name);
  const tables: Contents['tables'] = [];
  if (numbering)
    tables.push({ kind: 'index', file: index(`${stem}-index.csv`, placed, numbering) });
  if (redacts) tables.push({ kind: 'report', file: report('redaction-report.csv', placed) });
  if (!redacts)
    entries.push(...tables.map(({ file }) => ({ path: names.file('', file.name), file })));
  return { name: `${stem}.zip`, entries, tables };
}

const whyLeftOut = ({ failure }: Job) => (failure ? describe(failure).message : t('tables.notRun'));

/** The columns of the `bates` tool's own index. Skipped files follow the numbered ones. */
function index(name: string, placed: readonly Placed[], numbering: Numbering): File {
  const firstOf = ({ job }: Placed) => job.numbers?.first ?? Number.MAX_SAFE_INTEGER;
  const rows = placed
    .toSorted((a, b) => firstOf(a) - firstOf(b))
    .flatMap(({ job, paths }) => {
      const { numbers, output } = job;
      if (!numbers || !output) {
        return [[nameOf(job), '', '', '', 0, t('tables.skipped', { reason: whyLeftOut(job) })]];
      }
      // A later step may have split or joined what was numbered.
      const counts = batesRows(output.artifacts).flatMap(({ pages }) => (pages > 0 ? pages : []));
      const isOneEach = counts.length === paths.length;
      let next = numbers.first;
      return (isOneEach ? counts : [numbers.last - numbers.first + 1]).map((pages, at) => {
        const range = [next, (next += pages) - 1].map((number) => batesLabel(number, numbering));
        return [
          nameOf(job),
          (isOneEach ? paths[at] : paths.join(' | ')) ?? '',
          ...range,
          pages,
          '',
        ];
      });
    });
  return csvFile(name, [['file', 'output', 'first', 'last', 'pages', 'note'], ...rows]);
}

export function reportsOf({ output }: Job): Report[] {
  const reports = output?.artifacts.filter(({ kind }) => kind === 'redaction_report_json');
  return (reports ?? []).map((artifact) => parseJson(artifact) as Report);
}

const REPORT_COLUMNS = [
  'file',
  'output',
  'outcome',
  'verdict',
  'boxes',
  'characters',
  'matches rejected',
  'pages changed',
  'pages not searched',
  'input sha256',
  'output sha256',
  'note',
];

/** Every file has a row, redacted or not. */
function report(name: string, placed: readonly Placed[]): File {
  const rows = placed.flatMap(({ job, paths }) => {
    const files = [nameOf(job), paths.join(' | ')];
    const note = job.output?.warnings.map(({ message }) => message).join(' ') ?? whyLeftOut(job);
    const reports = reportsOf(job);
    if (reports.length === 0) {
      const blanks = Array<string>(REPORT_COLUMNS.length - 4).fill('');
      return [[...files, job.output ? 'NOT REDACTED' : 'left out', ...blanks, note]];
    }
    return reports.map(({ verdict, totals, matchesSpared, pages, notSearched, input, output }) => {
      const unseen = new Set([...notSearched.picturePages, ...notSearched.unreadableTextPages]);
      return [
        ...[...files, 'redacted', verdict, totals.boxes, totals.glyphs, matchesSpared],
        inWords(pages.map(({ page }) => page)),
        inWords([...unseen].sort((a, b) => a - b)),
        ...[input.sha256, output.sha256, note],
      ];
    });
  });
  return csvFile(name, [REPORT_COLUMNS, ...rows]);
}

/** A spreadsheet would take a bare "1-3" for a date. */
const inWords = (pages: number[]) => (pages.length > 0 ? `p. ${formatPages(pages)}` : '');
