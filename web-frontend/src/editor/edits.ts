import type { ToolOptions } from '../catalogue/catalogue';
import type { Rect, Region } from '../viewer/geometry';

/** The editor always gives these, though the engine would do without. */
type Spelt<E> = E extends { type: 'change-text'; text?: string }
  ? E & { text: string }
  : E extends { type: 'add-field'; kind?: infer Kind }
    ? E & { kind: NonNullable<Kind> }
    : E;

/** One item of the engine's `edits`. */
export type Edit = Spelt<NonNullable<ToolOptions['edit']['edits']>[number]>;

export type EditType = Edit['type'];
export type EditOf<Type extends EditType> = Extract<Edit, { type: Type }>;

/** An edit that has not been put on a page yet. */
export type Unplaced<E = Edit> = E extends { type: 'ink' }
  ? Omit<E, 'page' | 'paths'>
  : E extends Edit
    ? Omit<E, keyof Region | 'box' | 'boxes' | 'points'>
    : never;

/** How a thing looks, in the members that edits and the engine's `list` share. */
export interface Look {
  text?: string;
  comment?: string;
  image?: string;
  color?: string;
  fill?: string;
  borderColor?: string;
  opacity?: number;
  lineWidth?: number;
  font?: 'sans' | 'serif' | 'mono' | 'script';
  fontSize?: number;
  bold?: boolean;
  italic?: boolean;
  align?: 'left' | 'center' | 'right' | 'justify';
  url?: string;
  toPage?: number;
}

/** A paragraph, image or annotation that the file has. */
export interface Listed extends Rect, Look {
  id: number;
  /** Of an annotation: the edit that would make one like it, or `other`. */
  type?: EditType | 'other';
  subtype?: string;
  author?: string;
  hidden?: boolean;
  replies?: { id: number; text?: string; author?: string }[];
  /** Of a paragraph. */
  lines?: number;
  lineHeight?: number;
  fontName?: string;
  rotation?: number;
}

/** One page of the engine's `list`. */
export interface Listing {
  page: number;
  text?: Listed[];
  images?: Listed[];
  annotations?: Listed[];
}
