import type { Failure } from '../engine/errors';
import type { Output } from '../engine/runTool';
import type { DryRun, Match } from '../viewer/search/matches';
import type { Region } from '../viewer/geometry';
import { pathOf, type Source } from './sources';

/** The API's names for the same. */
export type JobState = 'queued' | 'running' | 'succeeded' | 'failed' | 'canceled';

/** What a search found in a file that is to be redacted, and what the user made of it. */
export interface Review extends DryRun {
  matches: Match[];
  /** The engine's `except`. */
  spared: readonly Region[];
  isApproved: boolean;
}

/** One row of a batch: a file, or the files of a folder where a step joins them. */
export interface Job {
  id: number;
  sources: readonly [Source, ...Source[]];
  state: JobState;
  review?: Review;
  output?: Output;
  /** Set where `output` is the file as it came, since there was nothing to redact. */
  isUnchanged?: boolean;
  /** Its Bates numbers. */
  numbers?: { first: number; last: number };
  failure?: Failure;
}

let lastId = 0;

export const newJob = (sources: Job['sources']): Job => ({
  id: ++lastId,
  sources,
  state: 'queued',
});

export function jobsOf(sources: readonly Source[], byFolder: boolean): Job[] {
  const groups = new Map<unknown, Job['sources']>();
  for (const source of sources) {
    const key = byFolder ? source.folder : source;
    const group = groups.get(key);
    groups.set(key, group ? [...group, source] : [source]);
  }
  return [...groups.values()].map(newJob);
}

export function nameOf({ sources: [first, ...others] }: Job): string {
  if (others.length === 0) return pathOf(first);
  return first.folder ? `${first.folder}/` : `${first.file.name} +${others.length}`;
}

export const awaitsReview = ({ state, review }: Job) =>
  state === 'queued' && review?.isApproved === false;
