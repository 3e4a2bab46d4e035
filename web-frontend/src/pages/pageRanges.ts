/**
 * Keeps the range field and the grid in step. The engine reads the same text for itself and has the
 * last word: what is not understood here is still sent, and merely selects nothing.
 */
const ITEM = /^(\d+|last)(?:(-)(\d+|last)?)?$/;

/** From `first` to `last`, backwards if need be. */
export function span(first: number, last: number): number[] {
  const step = last < first ? -1 : 1;
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => first + index * step);
}

/** The pages of each item of `text`, or null if one is malformed or beyond `pageCount`. */
export function parseItems(text: string, pageCount: number): number[][] | null {
  const items = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s*[-‐-―−]\s*/g, '-')
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map((item) => parseItem(item, pageCount));
  return items.every((pages) => pages !== null) ? items : null;
}

function parseItem(item: string, pageCount: number): number[] | null {
  if (item === 'all') return span(1, pageCount);
  if (item === 'odd') return span(1, pageCount).filter((page) => page % 2 === 1);
  if (item === 'even') return span(1, pageCount).filter((page) => page % 2 === 0);
  const [, from, dash, to] = ITEM.exec(item) ?? [];
  if (!from) return null;
  const pageOf = (word: string) => (word === 'last' ? pageCount : Number(word));
  const first = pageOf(from);
  const last = dash ? pageOf(to ?? 'last') : first;
  return [first, last].every((page) => page >= 1 && page <= pageCount) ? span(first, last) : null;
}

export function parsePages(text: string, pageCount: number): number[] {
  return parseItems(text, pageCount)?.flat() ?? [];
}

/** For a field in which nothing means every page. */
export const orAll = (text: string) => text.trim() || 'all';

/** The shortest plain text for these pages in this order: `1-3, 5, 9-7`. */
export function formatPages(pages: readonly number[]): string {
  const runs: { first: number; last: number }[] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    const step = run ? page - run.last : 0;
    if (run && Math.abs(step) === 1 && step * (run.last - run.first) >= 0) run.last = page;
    else runs.push({ first: page, last: page });
  }
  return runs.map(({ first, last }) => (first === last ? first : `${first}-${last}`)).join(', ');
}

/** Adds or removes `pages`. An order that the user typed is kept; otherwise pages stay sorted. */
export function withPages(current: readonly number[], pages: readonly number[], on: boolean) {
  const changed = new Set(pages);
  if (!on) return current.filter((page) => !changed.has(page));
  for (const page of current) changed.delete(page);
  const wasSorted = current.every((page, index) => page >= (current[index - 1] ?? 0));
  const all = [...current, ...changed];
  return wasSorted ? all.sort((a, b) => a - b) : all;
}
