import { expect, it } from 'vitest';
import { skim, SKIM_BLOCK_BYTES as BLOCK } from './skim';

function withStreamEndsAt(...positions: number[]) {
  const bytes = new Uint8Array(200 * BLOCK).map((_, at) => 128 + (at % 101));
  for (const position of positions) bytes.set(new TextEncoder().encode('endstream'), position);
  return bytes;
}

async function blocksKeptOf(bytes: Uint8Array<ArrayBuffer>): Promise<number[]> {
  const [kept = new Map<number, Int8Array>()] = await skim([new Blob([bytes])]);
  for (const [start, block] of kept) {
    expect(Buffer.from(block).equals(bytes.subarray(start, start + BLOCK))).toBe(true);
  }
  return [...kept.keys()].map((start) => start / BLOCK);
}

it('keeps the block in which a large stream ends, at whatever byte', async () => {
  const blocks = [10, 20, 30, 40, 50, 60, 70, 80, 90];
  const bytes = withStreamEndsAt(...blocks.map((block, shift) => block * BLOCK + shift));
  expect(await blocksKeptOf(bytes)).toEqual(blocks);
});

it('keeps the next block too where the next page is likely to reach into it', async () => {
  expect(await blocksKeptOf(withStreamEndsAt(11 * BLOCK - 4))).toEqual([10, 11]);
});

it('leaves a run of small streams to reading ahead', async () => {
  expect(await blocksKeptOf(withStreamEndsAt(10 * BLOCK, 11 * BLOCK, 12 * BLOCK))).toEqual([10]);
});
