import { expect, it } from 'vitest';
import { batesRanges } from './batesRanges';

it('runs on across files, and past one that cannot be read', () => {
  expect(batesRanges([3, 1, null, 2], 10)).toEqual([
    { first: 10, last: 12 },
    { first: 13, last: 13 },
    null,
    { first: 14, last: 15 },
  ]);
});
