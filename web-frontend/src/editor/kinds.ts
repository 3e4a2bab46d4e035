import { Shapes } from 'lucide-react';
import { lookOf, type Item } from './item';
import { MODES } from './modes';
import type { Handling, Kind } from './plugin';

/** For an edit in a draft that a later release no longer makes. */
const UNKNOWN: Kind = { icon: () => Shapes, name: ({ edit }) => edit.type };

export function kindOf({ edit }: Pick<Item, 'edit'>): Kind {
  const kinds = MODES.map((mode) => mode.kinds[edit.type] as Kind | undefined);
  return kinds.find((kind) => kind !== undefined) ?? UNKNOWN;
}

export const nameOf = (item: Item) => kindOf(item).name(item);
export const detailOf = (item: Item) => kindOf(item).detail?.(item) ?? lookOf(item).text;
export const handlingOf = (item: Item): Handling => kindOf(item).handling?.(item) ?? 'free';
export const isTyped = (item: Item) => kindOf(item).typed?.(item) ?? false;
export const isGone = (item: Item) => kindOf(item).isGone?.(item) ?? false;
export const lackOf = (item: Item) => kindOf(item).lacks?.(item);

/** Those that go to the engine. */
export const completeOf = (items: readonly Item[]) => items.filter((item) => !lackOf(item));
