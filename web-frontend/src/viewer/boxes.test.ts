import { expect, it } from 'vitest';
import { drawn, LEAST_SIDE, moved, resized, scaled } from './boxes';

const sheet = { width: 200, height: 100 };
const box = { x: 20, y: 30, width: 40, height: 10 };

it('draws in any direction, and stops at the edge of the page', () => {
  const rect = drawn({ x: 50, y: 60 }, { x: -10, y: 20 }, sheet);
  expect(rect).toEqual({ x: 0, y: 20, width: 50, height: 40 });
});

it('keeps the size of a box that is pushed against an edge', () => {
  expect(moved(box, { x: 500, y: -500 }, sheet)).toEqual({ ...box, x: 160, y: 0 });
});

it('never drags an edge past the opposite one', () => {
  const rect = resized(box, { x: -1, y: 0 }, { x: 500, y: 500 }, sheet);
  expect(rect).toEqual({ ...box, x: 60 - LEAST_SIDE, width: LEAST_SIDE });
});

it('a scaled box keeps its proportions and its far corner, and stops at the edge of the sheet', () => {
  const [box, sheet] = [
    { x: 100, y: 100, width: 40, height: 20 },
    { width: 600, height: 800 },
  ];
  expect(scaled(box, { x: -1, y: -1 }, { x: -40, y: 0 }, sheet)).toEqual({
    x: 60,
    y: 80,
    width: 80,
    height: 40,
  });
  expect(scaled(box, { x: -1, y: 1 }, { x: 0, y: 500 }, sheet)).toEqual({
    x: 0,
    y: 100,
    width: 140,
    height: 70,
  });
});
