import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Sample } from './makePdf';

const {
  PDFWORKS_CORPUS: folder = '',
  PDFWORKS_CORPUS_SAMPLE: sampleSize = '3',
  PDFWORKS_CORPUS_SEED: seed = '1',
} = process.env;
const manifest = join(folder, 'MANIFEST.tsv');

export const hasCorpus = folder !== '';

/** Real files: a sample that is fixed by the seed and differs from tool to tool, or all of them. */
export function corpusFor(slug: string, paths = /\.pdf$/): Sample[] {
  const rank = (path: string) =>
    createHash('sha256').update(`${seed} ${slug} ${path}`).digest('hex');
  return readFileSync(manifest, 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([path = '', , , , password]) => ({ path, password }))
    .filter(({ path }) => paths.test(path))
    .sort((a, b) => rank(a.path).localeCompare(rank(b.path)))
    .slice(0, sampleSize === 'all' ? undefined : Number(sampleSize))
    .map(({ path, password }) => ({
      name: basename(path),
      buffer: readFileSync(join(folder, path)),
      password,
    }));
}
