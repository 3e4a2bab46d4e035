import { expect, test } from 'vitest';
import type { Pixels } from './blots';
import { clearPaper, hasClearGround, inkBounds } from './ink';

const [WIDTH, HEIGHT] = [400, 300];

function photo(greyAt: (x: number, y: number) => number): Pixels {
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const grey = greyAt(at % WIDTH, Math.floor(at / WIDTH)) + (Math.imul(at, 0x9e3779b1) >>> 29);
    data.set([grey, grey, grey, 255], 4 * at);
  }
  return { data, width: WIDTH, height: HEIGHT };
}

const inCross = (x: number, y: number) =>
  (x >= 100 && x < 300 && y >= 148 && y < 152) || (x >= 198 && x < 202 && y >= 120 && y < 180);
const CROSS = { x: 100, y: 120, width: 200, height: 60 };

function boundsIn(pixels: Pixels) {
  clearPaper(pixels);
  return inkBounds(pixels);
}

test('paper goes although its shadow is darker than the ink in the light', () => {
  const pixels = photo((x, y) => (110 + x / 3) * (inCross(x, y) ? 0.55 : 1));
  expect(hasClearGround(pixels)).toBe(false);
  expect(boundsIn(pixels)).toEqual(CROSS);
  expect(hasClearGround(pixels)).toBe(true);
  expect([...pixels.data.subarray(0, 4)]).toEqual([0, 0, 0, 0]);
});

test('the desk round the paper is not taken for ink', () => {
  const onDesk = (x: number, y: number) => x < 40 || y > 260;
  expect(boundsIn(photo((x, y) => (onDesk(x, y) || inCross(x, y) ? 40 : 220)))).toEqual(CROSS);
});

test('a sliver of desk along the edge goes, and writing that reaches the edge stays', () => {
  const isDark = (x: number, y: number) => x > 394 || inCross(x, y) || (x < 100 && y === 150);
  const bounds = boundsIn(photo((x, y) => (isDark(x, y) ? 40 : 220)));
  expect(bounds).toEqual({ ...CROSS, x: 0, width: 300 });
});

test('a far speck is trimmed off and the dot of an i is kept', () => {
  const dot = (x: number, y: number, left: number, top: number) =>
    x >= left && x < left + 3 && y >= top && y < top + 3;
  const isDark = (x: number, y: number) =>
    inCross(x, y) || dot(x, y, 20, 20) || dot(x, y, 250, 110);
  expect(boundsIn(photo((x, y) => (isDark(x, y) ? 30 : 230)))).toEqual({
    ...CROSS,
    y: 110,
    height: 70,
  });
});

test('blank paper has no ink', () => {
  expect(boundsIn(photo((x) => 180 + x / 8))).toBeUndefined();
});
