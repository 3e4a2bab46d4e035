import { mkdirSync, mkdtempDisposableSync } from 'node:fs';
import { join } from 'node:path';

export const BENCH = join(import.meta.dirname, '..');
export const PROJECT = join(BENCH, '../..');
export const CORPUS = process.env.PDFWORKS_CORPUS ?? join(PROJECT, '../shared/corpus');
export const CACHE = join(BENCH, '.cache');

/** Not in the system's temporary folder, which may be memory rather than a disk. */
export function scratchFolder() {
  mkdirSync(CACHE, { recursive: true });
  return mkdtempDisposableSync(join(CACHE, 'scratch-'));
}
