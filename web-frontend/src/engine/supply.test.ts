import { afterEach, expect, test, vi } from 'vitest';
import type { Answer, Job } from './engine.worker';
import { mishapOf, MishapError } from './errors';
import type { Enquiry } from './opinion/consultation';
import { examine } from './opinion/examine';
import { runSupplied } from './supply';

vi.mock('./opinion/examine', () => ({ examine: vi.fn() }));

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

/** Runs on a Worker whose engine orders a second opinion, and then goes on as `then` says. */
function runOrdering(then: (job: Job) => Promise<Answer>, signal = new AbortController().signal) {
  const run = (given: Job, _: unknown, enquire: (enquiry: Enquiry) => void) => {
    enquire({ pdf: new Uint8Array(1), order: { pages: 1, wantsText: true, probes: [] } });
    return then(given);
  };
  return runSupplied({ run, encode: vi.fn() }, job, signal, vi.fn());
}

const forEver = () => new Promise<never>(() => undefined);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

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

test('a Worker that cannot wait for a second opinion runs again with it', async () => {
  const opinion = { texts: ['seen'], glyphs: [], darkShares: [] };
  vi.mocked(examine).mockResolvedValue(opinion);

  const answer = await runOrdering(({ supplies }) => {
    if (!supplies.opinion) return Promise.resolve({ lacksOpinion: true });
    const message = new TextDecoder().decode(supplies.opinion);
    return Promise.resolve({ refusal: { ...refusal, message } });
  });

  expect(answer).toMatchObject({ refusal: { message: JSON.stringify(opinion) } });
  expect(examine).toHaveBeenCalledOnce();
});

test('a Worker that waits for an opinion that cannot be had is given up', async () => {
  vi.mocked(examine).mockRejectedValue(new MishapError('engineUnavailable'));

  expect(await runOrdering(forEver).catch(mishapOf)).toBe('engineUnavailable');
});

test('reading stops when the run is refused or canceled', async () => {
  vi.mocked(examine).mockImplementation(forEver);
  const areStopped = () => vi.mocked(examine).mock.calls.map(([, , signal]) => signal.aborted);
  const cancel = new AbortController();

  await runOrdering(() => Promise.resolve({ refusal }));
  void runOrdering(forEver, cancel.signal);
  await expect.poll(areStopped).toEqual([true, false]);
  cancel.abort();

  expect(areStopped()).toEqual([true, true]);
});
