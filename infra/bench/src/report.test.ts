import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judgeGrowth, judgeSpeed, median, OURS } from './report.ts';

const timing = (name: string, ...seconds: number[]) => ({ name, seconds, outputBytes: 0 });

await test('the median ignores an outlier, and lies between the two middle values', () => {
  assert.equal(median([100, 2, 3]), 3);
  assert.equal(median([10, 1, 4, 2]), 3);
});

await test('ours is held against the fastest rival, and not against other peers', () => {
  const timings = [timing(OURS, 1), timing('slow', 10), timing('fast', 2), timing('other', 0.1)];
  const judge = (ratio: number) => judgeSpeed('', timings, { rivals: ['slow', 'fast'], ratio });
  assert.equal(judge(0.5).measured, '0.500 of fast');
  assert.equal(judge(0.5).met, true);
  assert.equal(judge(0.49).met, false);
});

await test('growth is our time on the large workload over our time on the small one', () => {
  const [small, large] = [
    [timing('other', 9), timing(OURS, 2)],
    [timing('other', 9), timing(OURS, 25)],
  ];
  assert.equal(judgeGrowth('', small, large, 12).measured, '12.5 times the time');
  assert.equal(judgeGrowth('', small, large, 12).met, false);
  assert.equal(judgeGrowth('', small, large, 13).met, true);
});
