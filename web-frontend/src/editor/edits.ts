import type { Rect, Region } from '../viewer/geometry';

interface Font {
  font?: 'sans' | 'serif' | 'mono' | 'script';
  fontSize?: number;
  bold?: boolean;
  italic?: boolean;
  color?: string;
  align?: 'left' | 'center' | 'right';
}
interface Remark {
  comment?: string;
  author?: string;
  opacity?: number;
}
interface Stroke {
  color?: string;
  lineWidth?: number;
}
interface Existing {
  page: number;
  id: number;
}
type Each<Type extends string, Members> = Type extends string ? { type: Type } & Members : never;

/** One item of the engine's `edits`. */
export type Edit =
  | Each<
      'highlight' | 'underline' | 'strike',
      Remark & { page: number; boxes: Rect[]; color?: string; direction?: 0 | 90 | 180 | 270 }
    >
  | Each<'note', Region & Remark & { text: string; color?: string }>
  | Each<
      'free-text',
      Region & Remark & Font & { text: string; fill?: string; borderColor?: string }
    >
  | Each<'stamp', Region & Remark & { text?: string; image?: string; color?: string }>
  | Each<'ink', Remark & Stroke & { page: number; paths: number[][] }>
  | Each<'rectangle' | 'ellipse', Region & Remark & Stroke & { fill?: string }>
  | Each<'line' | 'arrow', Remark & Stroke & { page: number; points: number[] }>
  | Each<'link', Region & Remark & { url?: string; toPage?: number }>
  | Each<
      'change-annotation',
      Existing &
        Stroke & {
          box?: Rect;
          text?: string;
          fill?: string;
          opacity?: number;
          fontSize?: number;
          url?: string;
          toPage?: number;
        }
    >
  | Each<'delete-annotation' | 'delete-image', Existing>
  | Each<'add-text', Region & Font & { text: string }>
  | Each<'add-image', Region & { image: string; opacity?: number }>
  | Each<
      'add-shape',
      Stroke & {
        page: number;
        shape: 'rectangle' | 'ellipse' | 'line' | 'arrow' | 'check' | 'cross';
        box?: Rect;
        points?: number[];
        fill?: string;
        opacity?: number;
      }
    >
  | Each<'white-out', Region & { color?: string }>
  | Each<
      'signature' | 'initials',
      Region & { image?: string; text?: string; paths?: number[][]; color?: string; pages?: string }
    >
  | Each<
      'date',
      Region &
        Font & {
          format?:
            | 'yyyy-mm-dd'
            | 'mm/dd/yyyy'
            | 'dd/mm/yyyy'
            | 'dd.mm.yyyy'
            | 'd mmmm yyyy'
            | 'mmmm d, yyyy';
          date?: string;
        }
    >
  | Each<'change-text', Existing & { text: string; box?: Rect; fontSize?: number; color?: string }>
  | Each<
      'replace-text',
      { find: string; replace: string; pages?: string; matchCase?: boolean; wholeWord?: boolean }
    >
  | Each<'move-image', Existing & { box: Rect }>
  | Each<'replace-image', Existing & { image: string; box?: Rect }>
  | Each<'fill', { name: string; value: string | number | boolean | string[] | null }>
  | Each<
      'add-field',
      Region & {
        kind: 'text' | 'checkbox' | 'radio' | 'combo' | 'list' | 'signature';
        name: string;
        label?: string;
        value?: string | number | boolean | string[] | null;
        choices?: string[];
        choice?: string;
        multiline?: boolean;
        comb?: boolean;
        maxLength?: number;
        multiple?: boolean;
        required?: boolean;
        readOnly?: boolean;
        fontSize?: number;
        align?: 'left' | 'center' | 'right';
        borderColor?: string;
        fill?: string;
      }
    >;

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
