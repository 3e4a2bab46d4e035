import { expect, it } from 'vitest';
import { batesRanges } from './batesRanges';

it('runs on across files, and does not guess past one that is still locked', () => {
  expect(batesRanges([3, 1, null, 2], 10)).toEqual([
    { first: 10, last: 12 },
    { first: 13, last: 13 },
    null,
    null,
  ]);
});
