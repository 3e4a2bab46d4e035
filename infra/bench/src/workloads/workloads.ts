import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { countPages } from '../count-pages.ts';
import { CACHE, CORPUS } from '../folders.ts';
import { largestSoundPdfs } from './corpus.ts';
import { makeManual } from './manual.ts';
import { makeScans } from './scans.ts';

export interface Workload {
  name: string;
  files: string[];
  pages: number;
  bytes: number;
}

const CORPUS_FILES = 10;
const SCAN_FILE_BYTES = 100_000_000;

const RECIPES = {
  objects: async () => [
    await manual(1, { useObjectStreams: false }),
    await manual(2, { useObjectStreams: true }),
  ],
  corpus: () => Promise.resolve(corpusFiles()),
  scans: () => scanFiles(3),
  gigabyte: () => scanFiles(10),
};

export type WorkloadName = keyof typeof RECIPES;
export const WORKLOAD_NAMES = Object.keys(RECIPES) as WorkloadName[];

/** Makes the files unless they are cached. Gives nothing where they cannot be had. */
export async function prepare(name: WorkloadName): Promise<Workload | undefined> {
  const files = await RECIPES[name]();
  return files.length === 0 ? undefined : workloadOf(name, files);
}

export function workloadOf(name: string, files: string[]): Workload {
  const sum = (of: (file: string) => number) => files.reduce((total, file) => total + of(file), 0);
  return { name, files, pages: sum(countPages), bytes: sum((file) => statSync(file).size) };
}

function manual(seed: number, layout: { useObjectStreams: boolean }): Promise<string> {
  return cached('manual', seed, () => makeManual({ seed, pages: 1000, ...layout }));
}

async function scanFiles(count: number): Promise<string[]> {
  const files = [];
  for (let seed = 1; seed <= count; seed++) {
    files.push(await cached('scans', seed, () => makeScans(seed, SCAN_FILE_BYTES)));
  }
  return files;
}

function corpusFiles(): string[] {
  const files = largestSoundPdfs(CORPUS, CORPUS_FILES);
  if (files.length === CORPUS_FILES) return files;
  console.log(`corpus: skipped. Set PDFWORKS_CORPUS to a folder of ${CORPUS_FILES} or more PDFs.`);
  return [];
}

/** The name holds a digest of the generator's source, so that changing it makes new files. */
async function cached(generator: string, seed: number, make: () => Promise<Uint8Array>) {
  const source = readFileSync(join(import.meta.dirname, `${generator}.ts`));
  const version = createHash('sha256').update(source).digest('hex').slice(0, 8);
  const file = join(CACHE, `${generator}-${seed}-${version}.pdf`);
  if (!existsSync(file)) {
    console.error(`Making ${file}`);
    await mkdir(CACHE, { recursive: true });
    await writeFile(`${file}.partial`, await make(), { flush: true });
    await rename(`${file}.partial`, file);
  }
  return file;
}
