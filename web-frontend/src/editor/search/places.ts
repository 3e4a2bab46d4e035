import { byPage } from '../../viewer/byPage';
import { centreOf, contains, type Region } from '../../viewer/geometry';
import { lookOf, pageOf, withItem, type Item } from '../item';
import { boundsOf } from '../shape';

export interface Query {
  find: string;
  matchCase: boolean;
  wholeWord: boolean;
}

/** Where the words stand. In text that an edit gives, that is the edit's whole box. */
export interface Place {
  page: number;
  boxes: readonly Region[];
  item?: Item;
}

/** A keyboard has one of each group, and a typeset page the others. */
const ALIKE = ["['‘’ʼ]", '["“”„]', '[-‐‑–—−]'];

export function patternOf({ find, matchCase, wholeWord }: Query): RegExp {
  const escaped = find
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  const words = ALIKE.reduce((text, group) => text.replace(new RegExp(group, 'g'), group), escaped);
  const source = wholeWord ? `(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])` : words;
  return new RegExp(source, matchCase ? 'gu' : 'giu');
}

/** Finds the text that a place is in: the smallest, since a caption may lie in a paragraph's box. */
function holderAmong(items: readonly Item[]): (place: Place) => Item | undefined {
  const on = byPage(
    items
      .flatMap((item) => {
        const { edit, origin } = item;
        return edit.type === 'change-text' && origin ? { page: edit.page, item, origin } : [];
      })
      .sort((a, b) => a.origin.width * a.origin.height - b.origin.width * b.origin.height),
  );
  return ({ item, page, boxes: [box] }) =>
    item ?? (box && on(page).find(({ origin }) => contains(origin, centreOf(box)))?.item);
}

/** The engine searches the file as it was given. This brings its matches up to date with the edits. */
export function placesAfter(
  items: readonly Item[],
  matches: readonly (readonly [Region, ...Region[]])[],
  query: Query,
): Place[] {
  const pattern = patternOf(query);
  const holderOf = holderAmong(items);
  const unread = new Set(
    items.filter(({ edit }) => edit.type === 'change-text' || edit.type === 'add-text'),
  );

  function read(item: Item): Place[] {
    const [page, bounds] = [pageOf(item), boundsOf(item)];
    if (!unread.delete(item) || !page || !bounds) return [];
    const hits = lookOf(item).text?.match(pattern) ?? [];
    return hits.map(() => ({ page, boxes: [{ page, ...bounds }], item }));
  }

  const inOrder = matches.flatMap((boxes) => {
    const place = { page: boxes[0].page, boxes };
    const holder = holderOf(place);
    return holder ? read(holder) : place;
  });
  return [...inOrder, ...[...unread].flatMap(read)].sort((a, b) => a.page - b.page);
}

export interface Replacement {
  query: Query;
  replace: string;
  places: readonly Place[];
  /** The one of them to replace. All, if left out. */
  only?: Place;
}

/**
 * Retypes the paragraphs that hold the places, so that each can be looked at, changed again or put
 * back by itself. `count` falls short where a match runs from one paragraph into another.
 */
export function replaced(
  items: readonly Item[],
  paragraphs: readonly Item[],
  { query, replace, places, only }: Replacement,
): { items: readonly Item[]; count: number } {
  const holderOf = holderAmong(paragraphs);
  const byHolder = Map.groupBy(places, holderOf);
  let [next, count] = [items, 0];
  for (const [holder, held] of byHolder) {
    const edit = holder && (items.find(({ key }) => key === holder.key) ?? holder).edit;
    if (!holder || (edit?.type !== 'change-text' && edit?.type !== 'add-text')) continue;
    let nth = 0;
    const text = edit.text.replace(patternOf(query), (words) => {
      if (only && held[nth++] !== only) return words;
      count++;
      return replace;
    });
    if (text !== edit.text) next = withItem(next, { ...holder, edit: { ...edit, text } });
  }
  return { items: next, count };
}

/** What to lay over the pages. The places in one edit share its box, which is marked once. */
export function marksOf(places: readonly Place[], at: number) {
  const current = places[at];
  return places
    .filter(({ item }, index) => !item || item !== places[index - 1]?.item)
    .flatMap((place) => {
      const isCurrent = place.item ? place.item === current?.item : place === current;
      return place.boxes.map((box) => ({ ...box, isCurrent }));
    });
}
