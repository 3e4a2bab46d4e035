import { closeTab } from './browserStubs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { clearLocalData } from './clear';
import { database } from './database';
import { addResult, keepForADay, MOST_RESULTS, recentResults } from './recent';

const HOUR = 60 * 60 * 1000;

async function make(name: string, size = 1) {
  vi.setSystemTime(Date.now() + 1000);
  await addResult(Object.defineProperty(new File([], name), 'size', { value: size }), 'Merge');
}

const names = async () => (await recentResults()).map(({ name }) => name);

beforeEach(clearLocalData);
afterEach(() => vi.useRealTimers());

it('keeps results past their tab only if asked, and then for a day', async () => {
  await make('before');
  closeTab();
  await make('asked');
  await keepForADay(true);
  closeTab();
  vi.setSystemTime(Date.now() + 23 * HOUR);
  expect(await names()).toEqual(['asked']);
  vi.setSystemTime(Date.now() + HOUR);
  expect(await names()).toEqual([]);
});

it('drops the oldest to stay within its bounds, and none for a result that is too large', async () => {
  for (const name of ['a', 'b', 'c']) await make(name, 90_000_000);
  await make('huge', 100_000_001);
  expect(await names()).toEqual(['c', 'b']);
  for (let count = 0; count < MOST_RESULTS; count++) await make('small');
  expect(await names()).toEqual(Array(MOST_RESULTS).fill('small'));
  expect(await database.rows.count()).toBe(2 * MOST_RESULTS);
});
