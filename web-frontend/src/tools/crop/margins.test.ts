import { expect, it } from 'vitest';
import { aroundContent, drawn, moved, resized } from './margins';

const page = { width: 200, height: 300 };
const margins = { top: 10, bottom: 20, left: 30, right: 40 };

it('stops an edge at the edge of the page and short of the one opposite', () => {
  expect(resized(margins, ['top', 'right'], { x: -999, y: -999 }, page)).toEqual({
    ...margins,
    top: 0,
    right: 158,
  });
});

it('keeps the size of a rectangle that is pushed against a corner', () => {
  expect(moved(margins, { x: 999, y: -999 })).toEqual({ top: 0, bottom: 30, left: 70, right: 0 });
});

it('draws a rectangle from any corner, and takes a click for none', () => {
  expect(drawn({ x: 160, y: 280 }, { x: 30, y: 10 }, page)).toEqual(margins);
  expect(drawn({ x: 50, y: 50 }, { x: 52, y: 51 }, page)).toBeNull();
});

it('finds what is drawn on a page, and nothing on a blank one', () => {
  const pixels = { width: 20, height: 30, data: new Uint8ClampedArray(20 * 30 * 4).fill(255) };
  expect(aroundContent(pixels, page)).toBeNull();
  pixels.data[4 * (5 * 20 + 12)] = 0;
  pixels.data[4 * (9 * 20 + 3) + 2] = 0;
  expect(aroundContent(pixels, page)).toEqual({ top: 46, bottom: 196, left: 26, right: 66 });
});
