import { expect, test } from 'vitest';
import { aligned, pageInFile, pageInPart, snapped } from './arrange';

const parts = [2, 3].map((pageCount) => ({ id: '', filename: '', pageCount }));
const box = { x: 100, y: 100, width: 50, height: 20 };

test('pages count on through the documents, and back', () => {
  expect(pageInPart(3, parts)).toEqual({ document: 2, page: 1 });
  expect([1, 2, 3, 4, 5].map((page) => pageInFile(pageInPart(page, parts), parts))).toEqual([
    1, 2, 3, 4, 5,
  ]);
  expect(pageInFile({ document: 1, page: 3 }, parts)).toBeUndefined();
  expect(pageInFile({ document: 3, page: 1 }, parts)).toBeUndefined();
});

test('a move snaps to the nearest edge, and only from close by', () => {
  expect(snapped(box, { x: 97, y: 60 }, [{ x: 200, y: 300, width: 99, height: 10 }])).toEqual({
    x: 100,
    y: 60,
  });
});

test('boxes align on the outermost edge', () => {
  const all = [box, { x: 20, y: 200, width: 300, height: 10 }];
  expect([
    aligned(box, 'left', all).x,
    aligned(box, 'right', all).x,
    aligned(box, 'bottom', all).y,
  ]).toEqual([20, 270, 190]);
});
