import { expect, it, vi } from 'vitest';
import { GULP_BYTES, ReadAhead, SIP_BYTES, type ReadRange } from './readAhead';

const byteAt = (file: number, position: number) => (position + file) % 101;

function reader(...sizes: number[]) {
  const readRange = vi.fn<ReadRange>((file, start, end) =>
    new Int8Array(end - start).map((_, index) => byteAt(file, start + index)),
  );
  return { input: new ReadAhead(sizes, readRange), readRange };
}

it('serves neighbouring reads from one read of the file', () => {
  const { input, readRange } = reader(GULP_BYTES);
  for (let position = 0; position < GULP_BYTES; position += 4096) {
    expect(input.read(0, position, 4096)[0]).toBe(byteAt(0, position));
  }
  expect(readRange).toHaveBeenCalledOnce();
});

it('reads across the edge of a block, and stops at the end of the file', () => {
  const { input } = reader(0, GULP_BYTES + 1);
  const expected = [byteAt(1, GULP_BYTES - 1), byteAt(1, GULP_BYTES)];
  expect([...input.read(1, GULP_BYTES - 1, 4096)]).toEqual(expected);
  expect(input.read(1, GULP_BYTES + 1, 4096)).toHaveLength(0);
});

it('keeps the blocks in use and lets go of the others', () => {
  const readRange = vi.fn<ReadRange>(() => new Int8Array(1));
  const input = new ReadAhead([1 << 30], readRange);
  for (let position = 0; position < 1 << 30; position += SIP_BYTES) {
    input.read(0, position, 1);
    input.read(0, 0, 1);
  }
  readRange.mockClear();
  input.read(0, 0, 1);
  expect(readRange).not.toHaveBeenCalled();
  input.read(0, SIP_BYTES, 1);
  expect(readRange).toHaveBeenCalledOnce();
});

it('has nothing left to read once small files are primed', async () => {
  const { input, readRange } = reader(3, GULP_BYTES + 2);
  await input.prime([new Blob(['abc']), new Blob([new Int8Array(GULP_BYTES), 'de'])]);
  const text = (bytes: Int8Array) => new TextDecoder().decode(bytes);
  expect([text(input.read(0, 1, 9)), text(input.read(1, GULP_BYTES, 9))]).toEqual(['bc', 'de']);
  expect(readRange).not.toHaveBeenCalled();
});
