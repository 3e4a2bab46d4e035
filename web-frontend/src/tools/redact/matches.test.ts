import { expect, it } from 'vitest';
import { matchesOf, type Hit } from '../../viewer/search/matches';
import { notSparing, sparedBy, sparing } from './matches';

function hit(match: number, place: Partial<Hit>): Hit {
  const words = { text: '', source: 'terms[0]', before: '', after: '', hidden: false };
  return { page: 1, x: 100, y: 700, width: 80, height: 10, match, ...words, ...place };
}

const matches = matchesOf([
  hit(0, {}),
  hit(1, { x: 140, width: 40 }),
  hit(2, { page: 2 }),
  hit(2, { page: 2, y: 688 }),
]);

it('makes one match of the lines that it runs over', () => {
  expect(matches.map((lines) => lines.length)).toEqual([1, 1, 2]);
});

it('spares neither a match inside the rejected one, nor one at its place on another page', () => {
  const spared = sparing([], matches.slice(0, 1));
  expect(matches.map(sparedBy(spared))).toEqual([true, false, false]);
});

it('takes one match back and leaves the others rejected', () => {
  const spared = notSparing(sparing([], matches), matches.slice(2));
  expect(matches.map(sparedBy(spared))).toEqual([true, true, false]);
});
