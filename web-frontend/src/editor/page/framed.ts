import { contains, type Point, type Rect } from '../../viewer/geometry';
import type { Sheet } from '../../viewer/sheet';
import type { Item } from '../item';
import { boxOn } from '../shape';

export interface Framed {
  item: Item;
  box: Rect;
}

const area = ({ box }: Framed) => box.width * box.height;

/** Those that have a place on the sheet, from the bottom up: the file's own first, and large before small. */
export function framedOn(sheet: Sheet, items: readonly Item[]): Framed[] {
  return items
    .flatMap((item) => {
      const box = 'page' in item.edit && item.edit.page === sheet.page && boxOn(sheet, item);
      return box ? { item, box } : [];
    })
    .sort((a, b) => Number(!a.item.origin) - Number(!b.item.origin) || area(b) - area(a));
}

/** What a second click on an item reaches: the next thing down at that point, and then the top one. */
export function beneath(frames: readonly Framed[], item: Item, point: Point): Item {
  const pile = frames.filter(({ box }) => contains(box, point)).map((frame) => frame.item);
  return pile.at(Math.max(pile.indexOf(item), 0) - 1) ?? item;
}
