import { afterEach, expect, test, vi } from 'vitest';
import type { Answer, Job } from './engine.worker';
import { mishapOf } from './errors';
import { runSupplied } from './supply';

const refusal = { type: '', code: 'done', message: '', param: null };
const job = { tool: '', options: {}, timestampMillis: 0, files: [], outputPath: null };

/** Runs on a Worker whose engine needs `font`, and gives how many runs that took. */
async function runsWith(font: string): Promise<number> {
  const run = vi.fn(({ supplies }: Job): Promise<Answer> =>
    Promise.resolve(supplies.resources.has(font) ? { refusal } : { lacksResource: font }),
  );
  await runSupplied({ run, encode: vi.fn() }, job, new AbortController().signal, vi.fn());
  return run.mock.calls.length;
}

function serverAnswering(...statuses: number[]) {
  const fetch = vi.fn<(url: string) => Promise<Response>>(() =>
    Promise.resolve(new Response('font', { status: statuses.shift() })),
  );
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

afterEach(() => vi.unstubAllGlobals());

test('a font is fetched once, by its hash, and later runs have it from the start', async () => {
  const fetch = serverAnswering(200);
  const font = 'fonts/NotoSans-Regular.ttf';

  expect(await Promise.all([runsWith(font), runsWith(font)])).toEqual([2, 2]);
  expect(await runsWith(font)).toBe(1);
  expect(fetch).toHaveBeenCalledOnce();
  expect(fetch.mock.calls[0]?.[0]).toMatch(/\/[0-9a-f]{16}\/fonts\/NotoSans-Regular\.ttf$/);
});

test('a font that does not arrive is a mishap of its own, and the next run asks again', async () => {
  serverAnswering(404, 200);
  const font = 'fonts/NotoSans-Bold.ttf';

  expect(await runsWith(font).catch(mishapOf)).toBe('resourceUnavailable');
  expect(await runsWith(font)).toBe(2);
});
