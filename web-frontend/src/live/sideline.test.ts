import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Sideline } from './sideline';

const GRACE = 100;
const always = new AbortController().signal;
let log: string[];

const job = (name: string, millis: number) => (stop?: AbortSignal) =>
  new Promise<string>((resolve, reject) => {
    log.push(`start ${name}`);
    const timer = setTimeout(() => {
      stop?.removeEventListener('abort', stopped);
      log.push(`end ${name}`);
      resolve(name);
    }, millis);
    function stopped() {
      clearTimeout(timer);
      log.push(`stop ${name}`);
      reject(new Error('stopped'));
    }
    stop?.addEventListener('abort', stopped);
  });

beforeEach(() => {
  log = [];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

it('stops at once for urgent work, and starts again after it', async () => {
  const sideline = new Sideline(GRACE);
  const preview = sideline.run(always, job('preview', 50));
  await vi.advanceTimersByTimeAsync(10);
  void sideline.standAsideFor(job('run', 500));
  await vi.runAllTimersAsync();
  expect(log).toEqual([
    'start preview',
    'stop preview',
    'start run',
    'end run',
    'start preview',
    'end preview',
  ]);
  expect(await preview).toBe('preview');
});

it.each([
  { millis: GRACE / 2, fate: 'end' },
  { millis: GRACE * 9, fate: 'stop' },
])('lets superseded work of $millis ms $fate before the next starts', async ({ millis, fate }) => {
  const sideline = new Sideline(GRACE);
  const wanted = new AbortController();
  const runs = [sideline.run(wanted.signal, job('old', millis))];
  await vi.advanceTimersByTimeAsync(10);
  runs.push(sideline.run(wanted.signal, job('never', 1)), sideline.run(always, job('new', 1)));
  wanted.abort();
  await Promise.all([Promise.allSettled(runs), vi.runAllTimersAsync()]);
  expect(log).toEqual(['start old', `${fate} old`, 'start new', 'end new']);
});
