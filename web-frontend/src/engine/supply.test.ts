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

/** Runs on a Worker whose engine orders up to two opinions, and goes on as `then` says. */
function runOrdering(then: (job: Job) => Promise<Answer>, signal = new AbortController().signal) {
  const run = (given: Job, _: unknown, enquire: (enquiry: Enquiry) => void) => {
    for (const turn of [0, 1].slice(0, given.supplies.opinions.size + 1)) {
      enquire({ turn, pdf: Uint8Array.of(turn), order: { pages: 1, wantsText: true, probes: [] } });
    }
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

test('a Worker that cannot wait for second opinions runs again with each', async () => {
  const opinionOf = (file: unknown) => ({ texts: [String(file)], glyphs: [], darkShares: [] });
  vi.mocked(examine).mockImplementation((pdf) => Promise.resolve(opinionOf(pdf[0])));

  const answer = await runOrdering(({ supplies: { opinions } }) => {
    if (opinions.size < 2) return Promise.resolve({ lacksOpinion: { turn: opinions.size } });
    const texts = [0, 1].map((turn) => new TextDecoder().decode(opinions.get(turn)));
    return Promise.resolve({ refusal: { ...refusal, message: `[${texts.join()}]` } });
  });

  expect(answer).toMatchObject({ refusal: { message: JSON.stringify([0, 1].map(opinionOf)) } });
  expect(examine).toHaveBeenCalledTimes(2);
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
