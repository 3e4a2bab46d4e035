import type { Region } from '../geometry';

/** One line of a match, as a dry run lists it. */
export interface Hit extends Region {
  text: string;
  match: number;
  /** The option that found it, such as `terms[0]`. */
  source: string;
  before: string;
  after: string;
  hidden: boolean;
}

export interface NotSearched {
  picturePages: number[];
  unreadableTextPages: number[];
}

export interface DryRun {
  hits: Hit[];
  /** Of matches, listed or not. */
  total: number;
  elsewhere: { place: string; description: string; count: number }[];
  notSearched: NotSearched;
}

export type Match = readonly [Hit, ...Hit[]];

export function matchesOf(hits: readonly Hit[]): Match[] {
  const matches = new Map<number, Match>();
  for (const hit of hits) matches.set(hit.match, [...(matches.get(hit.match) ?? []), hit] as Match);
  return [...matches.values()];
}
