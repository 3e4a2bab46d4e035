import type { StateCreator } from 'zustand';
import { countDeviceTask } from '../billing/allowance';
import { paramOf, type Failure } from '../engine/errors';
import { warmPool } from '../engine/runTool';
import { keepRecent } from '../local/keepRecent';
import { newKey } from '../local/shelf';
import { rememberLastNumber } from '../pipeline/lastNumbers';
import { changed, isBates, lackOf, needsOfSteps } from '../pipeline/step';
import { locationFor, type Needs } from '../server/needs';
import type { Lack } from '../tools/toolView';
import { requestedTimestamp } from '../workbench/request';
import { DISCARD_DELAY_MILLIS } from '../workbench/runSlice';
import { contentsOf, type Contents } from './contents';
import { awaitsReview, newJob, type Job } from './job';
import type { Batch } from './store';
import { t } from './strings';
import { Work, type Outcome } from './work';
import { zipOf, type Zipped } from './zip';

export interface RunSlice {
  /** Set from the first run until the user goes back to the settings. */
  work?: Work;
  /** The ids of the queued jobs that will start without a further word, in their order. */
  due: readonly number[];
  /** Of the running jobs, by id. */
  percents: Readonly<Record<number, number>>;
  /** The zip of all that has succeeded. It has no `zip` while it is being written. */
  archive?: { tables: Contents['tables']; zip?: Zipped | Failure };
  /** The option that the engine refused, as the settings were left. */
  faulty: string | null;
  /** Runs the queued jobs. For those whose matches are on show, this approves them. */
  start: () => void;
  /** Queues failed or canceled jobs again, behind all that are due. */
  retry: (ids: readonly number[]) => void;
  cancel: (ids: readonly number[]) => void;
  /** Drops the results, and keeps the files and settings. */
  backToSettings: () => void;
  /** Drops the results and the files. */
  startOver: () => void;
}

export const isBusy = ({ due, jobs }: Batch) =>
  due.length > 0 || jobs.some(({ state }) => state === 'running');

export function needsOfBatch({ steps, jobs }: Pick<Batch, 'steps' | 'jobs'>): Needs {
  const files = jobs.flatMap(({ sources }) => sources.map(({ file }) => file));
  return needsOfSteps(steps, files);
}

/** Why the batch cannot begin, if it cannot. */
export function lackOfBatch({ steps, jobs }: Batch): Lack | undefined {
  if (steps.length === 0) return 'batchTool';
  if (steps.filter(isBates).length > 1) return 'oneNumbering';
  if (requestedTimestamp() === null) return 'timestamp';
  return lackOf(steps) ?? (jobs.length === 0 ? 'anyFile' : undefined);
}

export const runSlice: StateCreator<Batch, [], [], RunSlice> = (set, get) => {
  const running = new Map<number, AbortController>();
  let zipping = new AbortController();
  let recentKey = '';

  function enqueue(ids: readonly number[]) {
    dropArchive();
    set({ due: [...new Set([...get().due, ...ids])] });
    advance();
  }

  function advance() {
    const { work } = get();
    const most = running.size + (work?.roomBeside(running.size) ?? 0);
    while (work && running.size < most && get().due.length > 0) {
      const [id, ...due] = get().due;
      const job = get().jobs.find((job) => job.id === id);
      set({ due });
      if (job) void attempt(work, job);
    }
    if (work && running.size === 0) void wrapUp(work);
  }

  async function attempt(work: Work, job: Job) {
    const stop = new AbortController();
    const { signal } = stop;
    running.set(job.id, stop);
    get().update(job.id, { state: 'running' });
    const onPercent = (percent: number) => {
      if (running.get(job.id) === stop) set({ percents: { ...get().percents, [job.id]: percent } });
    };
    const outcome = await work
      .do({ job, signal, onPercent })
      .catch((): Outcome => ({ state: 'failed', failure: { mishap: 'engineCrashed' } }));
    if (signal.aborted) {
      outcome.output?.discard();
      return;
    }
    release(job.id);
    get().update(job.id, outcome);
    if (outcome.output) countDeviceTask();
    // At once, so that a batch which is cut short still leaves its numbers taken.
    if (work.bates && outcome.numbers) {
      void rememberLastNumber(work.bates.numbering.prefix, work.bates.ledger.next - 1);
    }
    advance();
  }

  function release(id: number) {
    running.delete(id);
    const { percents } = get();
    set({ percents: Object.fromEntries([...running.keys()].map((id) => [id, percents[id] ?? 0])) });
  }

  async function wrapUp({ bates, timestampMillis }: Work) {
    const { jobs, steps } = get();
    dropArchive();
    if (!jobs.some(({ output }) => output)) return;
    const [only] = steps.length === 1 ? steps : [];
    const contents = contentsOf(jobs, {
      name: `${only?.tool.slug ?? 'pipeline'}-batch`,
      numbering: bates?.numbering,
      redacts: steps.some(({ tool }) => tool.slug === 'redact'),
    });
    const { signal } = (zipping = new AbortController());
    set({ archive: { tables: contents.tables } });
    const zip = await zipOf(contents, timestampMillis, signal);
    if (signal.aborted) return;
    set({ archive: { tables: contents.tables, zip } });
    const madeBy = t('madeBy', { name: steps.map(({ tool }) => tool.name).join(', ') });
    if ('file' in zip) keepRecent(zip.file, madeBy, recentKey);
  }

  function dropArchive() {
    zipping.abort();
    const zip = get().archive?.zip;
    if (zip && 'file' in zip) setTimeout(zip.discard, DISCARD_DELAY_MILLIS);
    set({ archive: undefined });
  }

  function dropResults() {
    for (const stop of running.values()) stop.abort();
    running.clear();
    dropArchive();
    const { jobs } = get();
    setTimeout(() => jobs.forEach(({ output }) => output?.discard()), DISCARD_DELAY_MILLIS);
    set({ work: undefined, due: [], percents: {}, leftOut: undefined });
  }

  function changeAll(ids: readonly number[], change: (job: Job) => Job) {
    const chosen = new Set(ids);
    set({ jobs: get().jobs.map((job) => (chosen.has(job.id) ? change(job) : job)) });
  }

  const idsOf = (ids: readonly number[], ...states: Job['state'][]) => {
    const chosen = new Set(ids);
    const jobs = get().jobs.filter(({ id, state }) => chosen.has(id) && states.includes(state));
    return jobs.map(({ id }) => id);
  };

  return {
    due: [],
    percents: {},
    faulty: null,
    start() {
      const { work, steps, jobs } = get();
      if (!work) {
        if (lackOfBatch(get())) return;
        set({ work: new Work(steps, requestedTimestamp() ?? 0), faulty: null });
        recentKey = newKey();
        warmPool();
      }
      if (locationFor(needsOfBatch(get())) === 'server') get().work?.allowUploads();
      changeAll(
        jobs.filter(awaitsReview).map(({ id }) => id),
        (job) => ({ ...job, review: job.review && { ...job.review, isApproved: true } }),
      );
      enqueue(jobs.filter(({ state }) => state === 'queued').map(({ id }) => id));
    },
    retry(ids) {
      const again = idsOf(ids, 'failed', 'canceled');
      changeAll(again, (job) => ({ ...job, state: 'queued', failure: undefined }));
      enqueue(again);
    },
    cancel(ids) {
      const stopped = new Set(idsOf(ids, 'queued', 'running'));
      changeAll([...stopped], (job) => ({ ...job, state: 'canceled' }));
      set({ due: get().due.filter((id) => !stopped.has(id)) });
      for (const [id, stop] of running) {
        if (!stopped.has(id)) continue;
        stop.abort();
        release(id);
      }
      advance();
    },
    backToSettings() {
      const { work, steps, jobs } = get();
      const params = jobs.map(({ failure }) => failure && paramOf(failure));
      const start = work?.bates?.numbering.start;
      dropResults();
      set({
        jobs: jobs.map(({ sources }) => newJob(sources)),
        // The same files again get the same numbers again.
        steps: steps.map((step) => (isBates(step) && work ? changed(step, { start }) : step)),
        faulty: params.find((param) => param && !param.startsWith('file')) ?? null,
      });
    },
    startOver() {
      dropResults();
      set({ jobs: [] });
    },
  };
};
