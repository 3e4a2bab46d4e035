import { existsSync } from 'node:fs';
import { benchmarkApi } from './api/api.ts';
import { browserHost, firefoxHost } from './browser/browser-host.ts';
import { readCommandLine, USAGE, type CommandLine } from './command-line.ts';
import { benchmarkCompress, COMPRESS_HOSTS, imageHeavyPdfs } from './compress/compress.ts';
import { benchmarkHtml } from './html/html.ts';
import { jvmHost } from './jvm/jvm-host.ts';
import { benchmarkOcr } from './ocr/ocr.ts';
import { benchmarkOffice } from './office/office.ts';
import { benchmarkPages } from './pages.ts';
import { benchmarkRedact, BOOK } from './redact/redact.ts';
import { verdictTable, type Verdict } from './report.ts';
import { benchmarkTables, expectedTables } from './tables/tables.ts';

/** One that can run, with the hosts and peers that ./pdfworks has to provide; or why it cannot. */
type Benchmark = { needs: string[]; run(): Promise<Verdict[]> } | string;

function pages({ runs = 5, warmups = 3, workloads, withPeers, ...asked }: CommandLine): Benchmark {
  const needs = asked.hosts.filter((name) => name !== 'server');
  if (needs.length === 0) return 'pages: skipped. Its hosts are browser, firefox and jvm.';
  const known = { browser: browserHost, firefox: firefoxHost, jvm: jvmHost };
  const hosts = needs.map((name) => known[name]);
  return { needs, run: () => benchmarkPages({ hosts, workloads, runs, warmups, withPeers }) };
}

function compress({ runs = 3, warmups = 1, withPeers, ...asked }: CommandLine): Benchmark {
  const hosts = COMPRESS_HOSTS.filter((name) => asked.hosts.includes(name));
  if (hosts.length === 0) return 'compress: skipped. Its hosts are server and browser.';
  const files = imageHeavyPdfs();
  if (files.length === 0) {
    return 'compress: skipped. Set PDFWORKS_CORPUS to a folder with PDFs in images/.';
  }
  return {
    needs: withPeers ? [...hosts, 'ghostscript'] : hosts,
    run: () => benchmarkCompress({ files, hosts, runs, warmups, withPeers }),
  };
}

function redact({ runs = 5, warmups = 3, withPeers, hosts }: CommandLine): Benchmark {
  if (!hosts.includes('browser')) return 'redact: skipped. Its host is browser.';
  if (!existsSync(BOOK)) return `redact: skipped. It needs ${BOOK}: set PDFWORKS_CORPUS.`;
  return { needs: ['browser'], run: () => benchmarkRedact({ runs, warmups, withPeers }) };
}

function ocr({ runs = 3, warmups = 2, withPeers, hosts }: CommandLine): Benchmark {
  if (!hosts.includes('server')) return 'ocr: skipped. Its host is server.';
  const needs = ['server', 'converters', ...(withPeers ? ['ocrmypdf'] : [])];
  return { needs, run: () => benchmarkOcr({ runs, warmups, withPeers }) };
}

function office({ runs = 15, warmups = 20, withPeers, hosts }: CommandLine): Benchmark {
  if (!hosts.includes('server')) return 'office: skipped. Its host is server.';
  const needs = ['server', 'converters'];
  return { needs, run: () => benchmarkOffice({ runs, warmups, withPeers }) };
}

function html({ runs = 15, warmups = 20, withPeers, hosts }: CommandLine): Benchmark {
  if (!hosts.includes('server')) return 'html: skipped. Its host is server.';
  const needs = ['server', 'converters', 'chromium'];
  return { needs, run: () => benchmarkHtml({ runs, warmups, withPeers }) };
}

function tables({ withPeers, hosts }: CommandLine): Benchmark {
  if (!hosts.includes('server')) return 'tables: skipped. Its host is server.';
  if (expectedTables().size === 0) {
    return 'tables: skipped. Set PDFWORKS_CORPUS to a folder with expected CSV files in tables/.';
  }
  const needs = ['server', 'converters', ...(withPeers ? ['tabula'] : [])];
  return { needs, run: () => benchmarkTables(withPeers) };
}

function api({ runs = 200, warmups = 300, withPeers, hosts }: CommandLine): Benchmark {
  if (!hosts.includes('server')) return 'api: skipped. Its host is server.';
  return { needs: ['server', 'redis'], run: () => benchmarkApi({ runs, warmups, withPeers }) };
}

const BENCHMARKS = { pages, compress, redact, ocr, office, html, tables, api };

async function main(): Promise<number> {
  let command: CommandLine;
  try {
    command = readCommandLine();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return 2;
  }
  if (command.wantsHelp) {
    console.error(USAGE);
    return 0;
  }
  const asked = command.benchmarks.map((name) => BENCHMARKS[name](command));
  const runnable = asked.filter((benchmark) => typeof benchmark !== 'string');
  if (command.wantsNeeds) {
    for (const skipped of asked.filter((why) => typeof why === 'string')) console.error(skipped);
    console.log(runnable.flatMap(({ needs }) => needs).join(' '));
    return 0;
  }
  const verdicts = [];
  for (const benchmark of runnable) verdicts.push(...(await benchmark.run()));
  if (verdicts.length > 0) console.log(verdictTable(verdicts));
  return verdicts.every(({ met }) => met) ? 0 : 1;
}

process.exitCode = await main();
