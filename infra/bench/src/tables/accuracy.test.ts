import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellsIn, cellsRight } from './accuracy.ts';

const EXPECTED = [
  ['Name', 'Net  sum', ''],
  ['Ada', '1', '2'],
];

await test('a title above and a column in front cost nothing', () => {
  const found = [['Title'], ['', 'Name', 'Net sum'], ['', 'Ada', '1', '2']];
  assert.equal(cellsRight(EXPECTED, found), cellsIn(EXPECTED));
});

await test('cells that are joined, out of their column or out of order are wrong', () => {
  assert.equal(
    cellsRight(EXPECTED, [
      ['Name', 'Net sum'],
      ['Ada 1', '2'],
    ]),
    2,
  );
  assert.equal(cellsRight(EXPECTED, EXPECTED.toReversed()), 3);
});
