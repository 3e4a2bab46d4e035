import { expect, it } from 'vitest';
import { fileLimitOf, type Plan } from './plan';

it('gives a file limit in the round figures of the price list', () => {
  const limits = [25 * 2 ** 20, 2 ** 30].map((fileBytes) => fileLimitOf({ fileBytes } as Plan));
  expect(limits).toEqual(['25 MB', '1 GB']);
});
