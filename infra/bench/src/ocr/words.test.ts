import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countFound } from './words.ts';

await test('misread, doubled and invented words do not count as found', () => {
  assert.equal(countFound('The lease, the keys and 40 boxes.', 'The 1ease the the keys 40 ~ x'), 4);
});
