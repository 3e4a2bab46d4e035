import { expect, it } from 'vitest';
import { formatBytes } from './formatBytes';

it.each([
  [0, '0 bytes'],
  [1540, '1.5 kB'],
  [999_700, '1 MB'],
  [250_400_000, '250 MB'],
  [2e12, '2,000 GB'],
])('writes %d as %s', (bytes, text) => {
  expect(formatBytes(bytes)).toBe(text);
});
