import { expect, it } from 'vitest';
import { PDF } from '../catalogue/accepts';
import { intake } from './intake';

const pdf = { type: PDF };
const logo = { type: 'image/png' };
const watermark = { accepts: [PDF], acceptsExtra: [PDF, logo.type], maxFiles: 2 };

it('replaces the file of a tool that takes one', () => {
  const rotate = { accepts: [PDF], acceptsExtra: [], maxFiles: 1 };
  expect(intake(rotate, ['old'], [pdf, logo])).toEqual({ kept: [], taken: [pdf] });
});

it('appends as many as there is room for', () => {
  const merge = { accepts: [PDF], acceptsExtra: [], maxFiles: 2 };
  expect(intake(merge, ['old'], [logo, pdf])).toEqual({ kept: ['old'], taken: [logo] });
});

it('puts the document before a picture that was dropped with it', () => {
  expect(intake(watermark, [], [logo, pdf]).taken).toEqual([pdf, logo]);
});

it('replaces the watermark and keeps the document', () => {
  expect(intake(watermark, ['document', 'old'], [logo])).toEqual({
    kept: ['document'],
    taken: [logo],
  });
});

it('never takes a second form for the CSV of the first', () => {
  const csv = { type: 'text/csv' };
  const fill = { accepts: [PDF], acceptsExtra: [csv.type], maxFiles: 2 };
  expect(intake(fill, ['old'], [pdf, { ...pdf }, csv])).toEqual({ kept: [], taken: [pdf, csv] });
  expect(intake(fill, ['form'], [csv])).toEqual({ kept: ['form'], taken: [csv] });
});
