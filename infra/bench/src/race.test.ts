import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { test } from 'node:test';
import { race, type Contender } from './race.ts';
import { makeManual } from './workloads/manual.ts';

const workload = { name: 'objects', files: [], pages: 3, bytes: 0 };
const manualOf = (pages: number) => makeManual({ seed: 1, pages, useObjectStreams: false });

function writerOf(pdf: Uint8Array, clock = () => 1): Contender {
  return { name: 'writer', run: (_, output) => writeFile(output, pdf).then(clock) };
}

await test('contenders take turns, and warm-up rounds are not counted', async () => {
  let turn = 0;
  const contender = writerOf(await manualOf(3), () => ++turn);
  const timings = await race([contender, contender], workload, { warmups: 1, runs: 2 });
  assert.deepEqual(
    timings.map(({ seconds }) => seconds.join()),
    ['3,5', '4,6'],
  );
});

await test('an output that lacks a page fails the race, even if it claims to have it', async () => {
  const twoPages = Buffer.from(await manualOf(2)).toString('latin1');
  const boastful = Buffer.from(twoPages.replace('/Count 2', '/Count 3'), 'latin1');
  await assert.rejects(
    race([writerOf(boastful)], workload, { warmups: 0, runs: 1 }),
    /wrote 2 of 3 pages/,
  );
});

await test('a seed gives the same workload every time', async () => {
  assert.deepEqual(await manualOf(3), await manualOf(3));
});
