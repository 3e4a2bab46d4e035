import { parseArgs } from 'node:util';
import { WORKLOAD_NAMES } from './workloads/workloads.ts';

export const USAGE = `Usage: ./pdfworks bench [pages] [compress] [redact] [options]

  --host NAME       Only this one of: browser, jvm (pages), server (compress).
  --workload NAME   For pages, only this one of: ${WORKLOAD_NAMES.join(', ')}. May be repeated.
  --runs N          Timed runs of each contender (5, for compress 3).
  --warmups N       Untimed runs before those (3, for compress 1).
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
    benchmarks: choose('benchmark', ['pages', 'compress', 'redact'], named),
    hosts: choose('host', ['browser', 'jvm', 'server'], values.host),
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
