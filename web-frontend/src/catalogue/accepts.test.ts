import { expect, it } from 'vitest';
import { PDF, worksOn } from './accepts';

const pdf = { type: PDF };
const png = { type: 'image/png' };

it('offers a result only to a tool that takes every file of it', () => {
  const merge = { accepts: [PDF, 'image/png'], acceptsExtra: [], maxFiles: 2 };
  expect(worksOn(merge, [pdf, png])).toBe(true);
  expect(worksOn(merge, [pdf, png, png])).toBe(false);
  expect(worksOn(merge, [pdf, { type: 'image/jp2' }])).toBe(false);
});

it('does not make the second part of a split the watermark of the first', () => {
  const watermark = { accepts: [PDF], acceptsExtra: [PDF, 'image/png'], maxFiles: 2 };
  expect(worksOn(watermark, [pdf])).toBe(true);
  expect(worksOn(watermark, [pdf, pdf])).toBe(false);
  expect(worksOn(watermark, [png])).toBe(false);
});
