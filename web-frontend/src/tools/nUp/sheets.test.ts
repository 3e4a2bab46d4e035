import { expect, it } from 'vitest';
import { span } from '../../pages/pageRanges';
import { pagesOnSide, sideCount } from './sheets';

const sides = (pages: number[], perSheet: number, booklet: boolean) =>
  span(1, sideCount(pages.length, perSheet, booklet)).map((side) =>
    pagesOnSide(pages, side, perSheet, booklet),
  );

it('fills sheets with the chosen pages in their order', () => {
  expect(sides([9, 7, 5, 3, 1], 4, false)).toEqual([[9, 7, 5, 3], [1]]);
});

it('pairs a booklet’s pages from both ends, with the padding last', () => {
  expect(sides(span(1, 6), 2, true)).toEqual([[1], [2], [3, 6], [4, 5]]);
});
