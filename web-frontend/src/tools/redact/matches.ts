import { byPage } from '../../viewer/byPage';
import { centreOf, contains, type Region } from '../../viewer/geometry';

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

/** Small, so that it does not also hold the centre of a match that overlaps this one. */
const SPOT = 0.1;

const middleOf = ([first]: Match) => ({ page: first.page, ...centreOf(first) });

/** Asks what the engine asks, so that a match is never shown as going when it would stay. */
export function sparedBy(spared: readonly Region[]): (match: Match) => boolean {
  const on = byPage(spared);
  return (match) => on(match[0].page).some((spot) => contains(spot, middleOf(match)));
}

export function sparing(spared: readonly Region[], matches: readonly Match[]): Region[] {
  const isSpared = sparedBy(spared);
  const spots = matches
    .filter((match) => !isSpared(match))
    .map(middleOf)
    .map(({ page, x, y }) => ({
      page,
      x: x - SPOT / 2,
      y: y - SPOT / 2,
      width: SPOT,
      height: SPOT,
    }));
  return [...spared, ...spots];
}

export function notSparing(spared: readonly Region[], matches: readonly Match[]): Region[] {
  const on = byPage(matches.map(middleOf));
  return spared.filter((spot) => !on(spot.page).some((middle) => contains(spot, middle)));
}
