import { expect, it } from 'vitest';
import type { Region } from '../../viewer/geometry';
import { lookOf, type Item } from '../item';
import { patternOf, placesAfter, replaced } from './places';

const queryOf = (find: string) => ({ find, matchCase: false, wholeWord: false });

function paragraph(id: number, text: string): Item {
  return {
    key: `text ${id}`,
    edit: { type: 'change-text', page: 1, id, text },
    origin: { id, x: 0, y: 100 * id, width: 500, height: 50, text },
  };
}

const hitIn = (id: number, x = 0): [Region] => [{ page: 1, x, y: 100 * id, width: 20, height: 10 }];
const textsOf = ({ items }: { items: readonly Item[] }) => items.map((item) => lookOf(item).text);

const PARAGRAPHS = [paragraph(1, 'Rent is rent.'), paragraph(2, 'No rent.')];
const HITS = [hitIn(1), hitIn(1, 60), hitIn(2)];

it('what is typed is sought as it is, whatever the typesetter made of its marks', () => {
  expect(
    'Lessee’s (net) co‑\u00a0pay $1.50'.match(patternOf(queryOf("lessee's (net) co- pay $1.50"))),
  ).toHaveLength(1);
  expect('a1b'.match(patternOf(queryOf('a.b')))).toBeNull();
  expect('écarté carte'.match(patternOf({ ...queryOf('cart'), wholeWord: true }))).toBeNull();
});

it('one match is replaced and its neighbours stay', () => {
  const query = queryOf('rent');
  const places = placesAfter([], HITS, query);
  const after = replaced([], PARAGRAPHS, { query, replace: '$&', places, only: places[1] });
  expect(textsOf(after)).toEqual(['Rent is $&.']);
  expect(placesAfter(after.items, HITS, query).map(({ item }) => item?.key)).toEqual([
    'text 1',
    undefined,
  ]);
});

it('words that a replacement brought can be found and replaced in turn', () => {
  const [rent, fee] = [queryOf('rent'), queryOf('fee')];
  const { items } = replaced([], PARAGRAPHS, {
    query: rent,
    replace: 'fee',
    places: placesAfter([], HITS, rent),
  });
  expect(placesAfter(items, HITS, rent)).toEqual([]);

  const again = replaced(items, [], {
    query: fee,
    replace: 'late fee',
    places: placesAfter(items, [], fee),
  });
  expect(textsOf(again)).toEqual(['late fee is late fee.', 'No late fee.']);
  expect(again.count).toBe(3);
});

it('a match that runs into the next paragraph is not counted as replaced', () => {
  const query = queryOf('rent. No');
  const places = placesAfter([], [[...hitIn(1, 60), ...hitIn(2)]], query);
  expect(replaced([], PARAGRAPHS, { query, replace: '', places })).toEqual({ items: [], count: 0 });
});
