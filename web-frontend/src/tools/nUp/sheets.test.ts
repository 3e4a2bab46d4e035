import { expect, it } from 'vitest';
import { span } from '../../pages/pageRanges';
import { pagesOnSide, pagesWhereSizeChanges, sideCount } from './sheets';

const sides = (pages: number[], perSheet: number, booklet: boolean) =>
  span(1, sideCount(pages.length, perSheet, booklet)).map((side) =>
    pagesOnSide(pages, side, perSheet, booklet),
  );

it('fills sheets with the chosen pages in their order', () => {
  expect(sides([9, 7, 5, 3, 1], 4, false)).toEqual([[9, 7, 5, 3], [1]]);
});

it('finds where a file turns to another paper, but not where a scanner wavered', () => {
  const pageSizes = [
    { width: 595, height: 842, rotation: 0, pages: '1-2, 6' },
    { width: 597, height: 840, rotation: 0, pages: '3' },
    { width: 842, height: 595, rotation: 0, pages: '4-5' },
  ];
  expect(pagesWhereSizeChanges({ pageSizes, pageCount: 6 })).toEqual([1, 4, 6]);
});

it('pairs a booklet’s pages from both ends, with the padding last', () => {
  expect(sides(span(1, 6), 2, true)).toEqual([[1], [2], [3, 6], [4, 5]]);
});
