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
