import { historyOf, recorded, type History } from '../controls/history';
import type { Edit, Listed, Look } from './edits';

/**
 * An edit, and what the editor knows it by. Something that the file has is an item too, whose edit
 * changes nothing: it joins the list when it is first changed.
 */
export interface Item<E extends Edit = Edit> {
  key: string;
  edit: E;
  /** What it changes, as the file has it. */
  origin?: Listed;
  /** The pages on which it shows, where its edit does not say. */
  pages?: readonly number[];
  /** The words that it marks, to know it by. */
  covers?: string;
  /** The tool that made it, which takes on its style. */
  tool?: string;
  /** Keeps it out of the draft, as what is typed in a form's password field must be. */
  secret?: boolean;
}

export interface EditorSettings {
  items: History<readonly Item[]>;
  flatten: boolean;
}

export const NO_ITEMS = historyOf<readonly Item[]>([]);

/** Random, since a draft brings back keys that an earlier page load made. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Puts an item in the place of the one with its key, or else last. */
export function withItem(items: readonly Item[], item: Item): readonly Item[] {
  return items.some(({ key }) => key === item.key)
    ? items.map((other) => (other.key === item.key ? item : other))
    : [...items, item];
}

export function pageOf({ edit, pages }: Item): number | undefined {
  return 'page' in edit ? edit.page : pages?.[0];
}

export function showsOn({ edit, pages }: Item, page: number): boolean {
  if (pages) return pages.includes(page);
  return !('page' in edit) || edit.page === page || ('pages' in edit && edit.pages !== undefined);
}

/** For what the file has, where leaving `fill` out would keep it. */
export const NO_FILL = 'none';

export function lookOf({ edit, origin }: Item): Look & Partial<Listed> {
  const look = { ...origin, ...edit, type: origin?.type };
  return look.fill === NO_FILL ? { ...look, fill: undefined } : look;
}

/** A member that is set to `undefined` goes. */
export function patched<E extends object>(edit: E, patch: object): E {
  const members = Object.entries({ ...edit, ...patch });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined)) as E;
}

const areSame = (a: readonly Item[], b: readonly Item[] | undefined) =>
  a.length === b?.length && a.every((item, index) => item === b[index]);

/** A step that ends where it began, such as a text box left empty, is not there to be undone. */
export function withStep(
  history: History<readonly Item[]>,
  now: readonly Item[],
  step?: string,
): History<readonly Item[]> {
  if (areSame(now, history.now)) return history;
  const next = recorded(history, now, step);
  return step !== undefined && areSame(now, next.past.at(-1))
    ? { now, past: next.past.slice(0, -1), future: [] }
    : next;
}
