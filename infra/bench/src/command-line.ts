import { parseArgs } from 'node:util';
import { WORKLOAD_NAMES } from './workloads/workloads.ts';

export const BENCHMARK_NAMES = [
  'pages',
  'compress',
  'redact',
  'ocr',
  'office',
  'html',
  'tables',
  'api',
] as const;

export const USAGE = `Usage: ./pdfworks bench [name...] [options]

The names are ${BENCHMARK_NAMES.join(', ')}. Without one, all run.
The drills run one at a time and take no option: faults, soak, scale, gigabyte.

  --host NAME       Only this one of: browser (Chromium), firefox, jvm, server. May be repeated.
  --workload NAME   For pages, only this one of: ${WORKLOAD_NAMES.join(', ')}. May be repeated.
  --runs N          Timed runs of each contender (each benchmark has its default).
  --warmups N       Untimed runs before those.
  --no-peers        Time PDFWorks alone, for profiling.

Exits with 1 when a target is missed.`;

export type CommandLine = ReturnType<typeof readCommandLine>;

export function readCommandLine() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    allowNegative: true,
    options: {
      workload: { type: 'string', multiple: true },
      host: { type: 'string', multiple: true },
      runs: { type: 'string' },
      warmups: { type: 'string' },
      peers: { type: 'boolean', default: true },
      help: { type: 'boolean' },
      'print-needs': { type: 'boolean' }, // How ./pdfworks learns what to install and build.
    },
  });
  const named = positionals.length > 0 ? positionals : undefined;
  return {
    benchmarks: choose('benchmark', [...BENCHMARK_NAMES], named),
    hosts: choose('host', ['browser', 'firefox', 'jvm', 'server'], values.host),
    workloads: choose('workload', WORKLOAD_NAMES, values.workload),
    runs: wholeNumber('--runs', values.runs, 1),
    warmups: wholeNumber('--warmups', values.warmups, 0),
    withPeers: values.peers,
    wantsHelp: values.help,
    wantsNeeds: values['print-needs'],
  };
}

function choose<Name extends string>(kind: string, known: Name[], wanted: string[] = known) {
  const unknown = wanted.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new Error(`There is no ${kind} named "${unknown}".`);
  return known.filter((name) => wanted.includes(name));
}

function wholeNumber(option: string, text: string | undefined, least: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`${option} takes a whole number, ${least} or more.`);
}
