import { byPage } from '../../viewer/byPage';
import { centreOf, type Region } from '../../viewer/geometry';
import type { Hit, Match } from '../../viewer/search/matches';

/** Small, so that it does not also hold the centre of a match that overlaps this one. */
const SPOT = 0.1;

/** How far outside an `except` region, in points, the engine still takes a centre to be in it. */
const SLACK = 0.5;

const spares = (spot: Region, hit: Hit) => {
  const { x, y } = centreOf(hit);
  const off = (at: number, from: number, length: number) => Math.max(from - at, at - from - length);
  return Math.max(off(x, spot.x, spot.width), off(y, spot.y, spot.height)) <= SLACK;
};

const middleOf = ([first]: Match) => ({ page: first.page, ...centreOf(first) });

/** Asks what the engine asks, so that a match is never shown as going when it would stay. */
export function sparedBy(spared: readonly Region[]): (match: Match) => boolean {
  const on = byPage(spared);
  return (match) => on(match[0].page).some((spot) => match.some((hit) => spares(spot, hit)));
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
  const on = byPage(matches.flat());
  return spared.filter((spot) => !on(spot.page).some((hit) => spares(spot, hit)));
}
