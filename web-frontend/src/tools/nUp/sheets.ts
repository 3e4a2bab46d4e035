import { parsePages } from '../../pages/pageRanges';
import type { Inspection } from '../inspect/inspection';

/** How many sides of paper the pages take. A booklet is padded to whole sheets of four pages. */
export const sideCount = (pageCount: number, perSheet: number, booklet: boolean) =>
  booklet ? 2 * Math.ceil(pageCount / 4) : Math.ceil(pageCount / perSheet);

/** Those of `pages` that are printed on a side, counted from 1, in no particular order. */
export function pagesOnSide(
  pages: readonly number[],
  side: number,
  perSheet: number,
  booklet: boolean,
): number[] {
  if (!booklet) return pages.slice((side - 1) * perSheet, side * perSheet);
  const padded = 2 * sideCount(pages.length, perSheet, booklet);
  return [pages[side - 1], pages[padded - side]].filter((page) => page !== undefined);
}

// The pages of one scan differ by a few points, which changes no layout.
const ALIKE = 0.03;

/** The first page, and each that is displayed in another size than those before it. */
export function pagesWhereSizeChanges({
  pageSizes,
  pageCount,
}: Pick<Inspection, 'pageSizes' | 'pageCount'>): number[] {
  const sizes = pageSizes
    .flatMap((size) => parsePages(size.pages, pageCount).map((page) => ({ ...size, page })))
    .sort((a, b) => a.page - b.page);
  const differ = (a: number, b: number) => Math.abs(a / b - 1) > ALIKE;
  let last: (typeof sizes)[number] | undefined;
  const changes: number[] = [];
  for (const size of sizes) {
    if (
      last?.rotation === size.rotation &&
      !differ(last.width, size.width) &&
      !differ(last.height, size.height)
    )
      continue;
    changes.push((last = size).page);
  }
  return changes;
}
