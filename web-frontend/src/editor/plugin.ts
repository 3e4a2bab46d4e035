/** What a mode gives the editor. `modes.ts` lists the modes. */
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Size } from '../preview/painters';
import type { Sheet } from '../viewer/sheet';
import type { Edit, EditOf, EditType, Listing, Unplaced } from './edits';
import type { Item } from './item';

export type ModeId = 'annotate' | 'edit' | 'fill' | 'sign' | 'fields';

export interface Mode {
  id: ModeId;
  icon: LucideIcon;
  label: () => string;
  /** Under the pages, while no tool is taken up and nothing is selected. */
  hint: () => string;
  tools: readonly Tool[];
  /** The edits that it makes. They are known in every mode. */
  kinds: Kinds;
  /** What the file has on a page that can be selected in this mode. */
  existing?: (listing: Listing) => Item[];
  /** Round the whole editor whatever the mode, to hold what this one's parts share. */
  Provider?: ComponentType<{ children: ReactNode }>;
  /** After the buttons of `tools`. */
  Toolbar?: ComponentType;
  /** In the side panel, under the properties of what is selected. */
  Panel?: ComponentType;
  /** Over each page that is near. Only its parts that ask for the pointer get it. */
  Layer?: ComponentType<{ sheet: Sheet }>;
}

/** Something to put on a page. */
export interface Tool {
  id: string;
  icon: LucideIcon;
  label: () => string;
  /** What a drag makes: a box, a straight line, a freehand stroke, or a box for each line of text. */
  gesture: 'box' | 'line' | 'stroke' | 'text';
  edit: Unplaced;
  /** What a click or Enter makes, in points as the page is shown. */
  size?: Size;
  /** Stays in hand after use. Otherwise what it made is selected. */
  repeats?: boolean;
  /** Set where the mode's `Layer` has places for it, and so must still take the pointer. */
  keepsLayer?: boolean;
  /** Asks for what it needs, such as a picture, when its button is pressed. Nothing cancels. */
  ask?: () => Promise<Partial<Tool> | undefined>;
}

/** The controls that the side panel has ready. `font` is all of a text's style but its colour. */
export type Property =
  | 'text'
  | 'comment'
  | 'font'
  | 'fontSize'
  | 'color'
  | 'fill'
  | 'borderColor'
  | 'lineWidth'
  | 'opacity';

export interface PropertiesProps<E extends Edit = Edit> {
  item: Item<E>;
  /** Changes in a row to the same members are undone as one. `undefined` takes a member away. */
  change: (patch: Partial<E>) => void;
}

/** How a box may be changed. `width` is for text, whose height follows. */
export type Handling = 'free' | 'proportional' | 'width' | 'move' | 'fixed';

/** How the editor treats one type of edit. Its place is read from its members. */
export interface Kind<E extends Edit = Edit> {
  icon(item: Item<E>): LucideIcon;
  name(item: Item<E>): string;
  /** Tells it from others of its name. Its text, if left out. */
  detail?(item: Item<E>): string | undefined;
  /** `free`, if left out. */
  handling?(item: Item<E>): Handling;
  properties?(item: Item<E>): readonly Property[];
  /** Above those. It also sets up a tool in hand, whose item has no key. */
  Properties?: ComponentType<PropertiesProps<E>>;
  /** Fills its box while it is dragged, and until the engine has drawn it. */
  StandIn?: ComponentType<{ item: Item<E>; sheet: Sheet }>;
  /** Set where its `text` is typed on the page. */
  typed?(item: Item<E>): boolean;
  /** Set for what leaves no mark on the page. */
  outlined?(item: Item<E>): boolean;
  /** What it lacks. Until it has that, it stays out of previews and the result. */
  lacks?(item: Item<E>): string | undefined;
  /** Tells a new or duplicated one from the others, as a field needs a name of its own. */
  fresh?(edit: E, others: readonly Item[]): E;
  /** For an item with an `origin`: the edit that deletes that. */
  deleted?(item: Item<E>): Edit;
  /** Set for such an edit. It is listed, and is no longer on the page. */
  isGone?(item: Item<E>): boolean;
}

export type Kinds = { [Type in EditType]?: Kind<EditOf<Type>> };
