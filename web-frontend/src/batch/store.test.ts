import { beforeEach, expect, it, vi } from 'vitest';
import { catalogue, type Tool } from '../catalogue/catalogue';
import type { runTool } from '../engine/runTool';
import { startI18n } from '../i18n/i18n';

/** The runs that the engine was asked for. Each ends when the test says so. */
const runs: { name: string; finish: () => void }[] = [];
const engine: typeof runTool = ({ files: [file = new File([], '')] }, signal) =>
  new Promise((resolve, reject) => {
    const output = { file, pageCount: 1, parts: [], artifacts: [], warnings: [], discard: vi.fn() };
    runs.push({ name: file.name, finish: () => resolve({ output }) });
    signal.addEventListener('abort', () => reject(signal.reason as Error));
  });
vi.doMock('../billing/allowance', () => ({ countDeviceTask: vi.fn() }));
vi.doMock('../engine/runTool', () => ({ POOL_SIZE: 2, runTool: engine, warmPool: vi.fn() }));
vi.doMock('./zip', () => ({ zipOf: () => Promise.resolve({ mishap: 'storageFull' }) }));
vi.stubGlobal('location', { search: '' });

await startI18n();
const { newStep } = await import('../pipeline/step');
const { needsOfBatch } = await import('./runSlice');
const { useBatch } = await import('./store');

const batch = () => useBatch.getState();
const states = () => batch().jobs.map(({ state }) => state);
const ids = () => batch().jobs.map(({ id }) => id);
const [repair] = catalogue.filter(({ slug }) => slug === 'repair') as [Tool];

beforeEach(async () => {
  runs.length = 0;
  batch().startOver();
  batch().choose('repair', [await newStep(repair)]);
  const sources = ['a', 'b', 'c', 'd'].map((name) => ({
    file: new File([], name),
    folder: '',
    password: '',
  }));
  batch().add({ sources, unreadable: [] });
});

it('keeps what is done when it is canceled, and runs only the rest again', async () => {
  batch().start();
  expect(states()).toEqual(['running', 'running', 'queued', 'queued']);
  runs[1]?.finish();
  await expect.poll(states).toEqual(['running', 'succeeded', 'running', 'queued']);

  batch().cancel(ids());
  expect(states()).toEqual(['canceled', 'succeeded', 'canceled', 'canceled']);
  batch().retry(ids());
  await vi.waitFor(() => {
    for (const run of runs) run.finish();
    expect(new Set(states())).toEqual(new Set(['succeeded']));
  });
  expect(runs.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'a', 'c', 'd']);
});

it('needs the server once a step does', async () => {
  expect(needsOfBatch(batch()).tools).toEqual([]);
  const onServer = await newStep({ ...repair, slug: 'ocr' });
  batch().choose('', [...batch().steps, onServer]);
  expect(needsOfBatch(batch()).tools).toEqual(['ocr']);
});
