import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judgeSpeed } from '../report.ts';
import { totalOf } from './totals.ts';

const row = (ours: number[], theirs: number[]) => ({
  name: 'file',
  inputBytes: 10,
  timings: [
    { name: 'Server', seconds: ours, outputBytes: 3 },
    { name: 'peer', seconds: theirs, outputBytes: 5 },
  ],
});

await test('a target is held against the sums of the medians, and not file by file', () => {
  const total = totalOf([row([1, 2, 90], [1, 1, 1]), row([4], [7])]);
  const verdict = judgeSpeed('', total.timings, { rivals: ['peer'], ratio: 1 }, 'Server');
  assert.equal(verdict.measured, '0.750 of peer');
  assert.deepEqual([total.inputBytes, ...total.timings.map((t) => t.outputBytes)], [20, 6, 10]);
});
