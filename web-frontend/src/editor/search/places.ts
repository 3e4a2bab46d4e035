import { centreOf, contains, type Region } from '../../viewer/geometry';
import { lookOf, pageOf, type Item } from '../item';
import { boundsOf } from '../shape';

export interface Query {
  find: string;
  matchCase: boolean;
  wholeWord: boolean;
}

/** Where the words stand. In text that an edit gives, that is the edit's whole box. */
export interface Place {
  boxes: readonly Region[];
  item?: Item;
}

export function patternOf({ find, matchCase, wholeWord }: Query): RegExp {
  const words = find
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  const source = wholeWord ? `(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])` : words;
  return new RegExp(source, matchCase ? 'gu' : 'giu');
}

/** The engine searches the file as it was given. This brings its matches up to date with the edits. */
export function placesAfter(
  items: readonly Item[],
  matches: readonly (readonly [Region, ...Region[]])[],
  query: Query,
): Place[] {
  const written = items.filter(
    ({ edit }) => edit.type === 'change-text' || edit.type === 'add-text',
  );
  const isRetyped = (hit: Region) =>
    written.some(
      (item) => item.origin && pageOf(item) === hit.page && contains(item.origin, centreOf(hit)),
    );
  const isReplaced = items.some(
    ({ edit }) =>
      edit.type === 'replace-text' &&
      (edit.wholeWord ? query.wholeWord : true) &&
      (edit.matchCase
        ? query.matchCase && edit.find === query.find.trim()
        : edit.find.toLowerCase() === query.find.trim().toLowerCase()),
  );
  const kept: Place[] = isReplaced
    ? []
    : matches.filter(([hit]) => !isRetyped(hit)).map((boxes) => ({ boxes }));
  const added = written.flatMap((item) => {
    const [page, bounds] = [pageOf(item), boundsOf(item)];
    const hits = lookOf(item).text?.match(patternOf(query)) ?? [];
    return page && bounds ? hits.map(() => ({ boxes: [{ page, ...bounds }], item })) : [];
  });
  const pageAt = ({ boxes }: Place) => boxes[0]?.page ?? 0;
  return [...kept, ...added].sort((a, b) => pageAt(a) - pageAt(b));
}

/** The list with the words replaced at all of these places: in the file, and in text of its own. */
export function replacedAt(
  items: readonly Item[],
  places: readonly Place[],
  query: Query,
  replacement: { key: string; replace: string },
): Item[] {
  const { key, replace } = replacement;
  const next = items.map((item) => {
    const { edit } = item;
    if (edit.type !== 'change-text' && edit.type !== 'add-text') return item;
    if (!places.some((place) => place.item === item)) return item;
    return { ...item, edit: { ...edit, text: edit.text.replace(patternOf(query), () => replace) } };
  });
  const inFile = places.flatMap(({ boxes, item }) => (item ? [] : boxes));
  const pages = [...new Set(inFile.map(({ page }) => page))];
  const edit = { type: 'replace-text', ...query, find: query.find.trim(), replace } as const;
  return pages.length > 0 ? [...next, { key, edit, pages }] : next;
}
