import type { StateCreator } from 'zustand';
import { joins, type Step } from '../pipeline/step';
import { jobsOf, type Job } from './job';
import { inNaturalOrder, isJunk, MOST_FILES, pathOf, type Picked } from './sources';
import type { Batch } from './store';

/** What is done, and to which files. */
export interface SetupSlice {
  steps: readonly Step[];
  /** A tool's slug, or a preset's id: what `steps` were made from. Empty for a carried pipeline. */
  choice: string;
  byFolder: boolean;
  jobs: readonly Job[];
  /** What the last drop held that is not in the list. */
  leftOut?: { junk: string[]; unreadable: string[]; isTooMany: boolean; isEmpty: boolean };
  choose: (choice: string, steps: readonly Step[]) => void;
  changeStep: (step: Step) => void;
  group: (byFolder: boolean) => void;
  /** In natural order, after those that are listed. */
  add: (picked: Picked, isOrdered?: boolean) => void;
  move: (id: number, by: number) => void;
  remove: (id: number) => void;
  update: (id: number, change: Partial<Job>) => void;
}

export const setupSlice: StateCreator<Batch, [], [], SetupSlice> = (set, get) => ({
  steps: [],
  choice: '',
  byFolder: false,
  jobs: [],
  choose(choice, steps) {
    set({ choice, steps, faulty: null });
    get().group(steps.some(({ tool }) => tool.slug === 'merge'));
  },
  changeStep(step) {
    set({ steps: get().steps.map((old) => (old.id === step.id ? step : old)), faulty: null });
  },
  group(wanted) {
    const { jobs, steps } = get();
    const byFolder = wanted && steps.some(joins);
    if (byFolder === get().byFolder) return;
    set({
      byFolder,
      jobs: jobsOf(
        jobs.flatMap(({ sources }) => sources),
        byFolder,
      ),
    });
  },
  add({ sources, unreadable }, isOrdered = false) {
    const { jobs, byFolder, work } = get();
    const listed = jobs.flatMap((job) => job.sources);
    const wanted = sources.filter((source) => !isJunk(source));
    const junk = sources.filter(isJunk).map(pathOf);
    // Some of a folder would be worse than none: nobody could tell which are missing.
    const isTooMany = listed.length + wanted.length > MOST_FILES;
    set({ leftOut: { junk, unreadable, isTooMany, isEmpty: wanted.length === 0 } });
    if (isTooMany) return;
    const added = isOrdered ? wanted : inNaturalOrder(wanted);
    // Until the batch begins, new files can still join their folder's job.
    const regroups = byFolder && !work;
    set({
      jobs: regroups ? jobsOf([...listed, ...added], true) : [...jobs, ...jobsOf(added, byFolder)],
    });
  },
  move(id, by) {
    const { jobs } = get();
    const from = jobs.findIndex((job) => job.id === id);
    const [moved, displaced] = [jobs[from], jobs[from + by]];
    if (moved && displaced) set({ jobs: jobs.with(from, displaced).with(from + by, moved) });
  },
  remove(id) {
    set({ jobs: get().jobs.filter((job) => job.id !== id) });
    if (get().jobs.length === 0) get().startOver();
  },
  update(id, change) {
    set({ jobs: get().jobs.map((job) => (job.id === id ? { ...job, ...change } : job)) });
  },
});
