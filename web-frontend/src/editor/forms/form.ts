/** A form as `form-data` describes it. */
import { centreOf, contains, type Region } from '../../viewer/geometry';

export type FieldKind = 'text' | 'checkbox' | 'radio' | 'combo' | 'list' | 'signature';
export type Value = string | boolean | string[] | null;

export interface Widget extends Region {
  /** The value that this check box or radio button stands for. */
  choice?: string;
  hidden?: boolean;
  /** Its place in the document's tab order. */
  order: number;
  /** Of its text, in degrees counter-clockwise in user space. Left out, it is upright as shown. */
  rotation?: number;
  /** Of the item that adds it, where it is not yet in the file. */
  key?: string;
}

export interface Field {
  name: string;
  kind: FieldKind | 'button';
  label?: string | null;
  value?: Value;
  readOnly?: boolean;
  required?: boolean;
  multiline?: boolean;
  comb?: boolean;
  password?: boolean;
  maxLength?: number | null;
  multiple?: boolean;
  editable?: boolean;
  choices?: { value: string; label: string }[];
  /** 0 fits the text to the box. */
  fontSize?: number;
  align?: 'left' | 'center' | 'right';
  widgets: Widget[];
}

export interface Form {
  fields: Field[];
  xfa: 'none' | 'static' | 'dynamic';
}

export const takesValue = ({ kind }: Field) => kind !== 'button' && kind !== 'signature';

export const isBlank = (value: Value | undefined) =>
  !value || (Array.isArray(value) && value.length === 0);

export function listOf(value: Value | undefined): string[] {
  if (Array.isArray(value)) return value;
  return typeof value === 'string' && value ? [value] : [];
}

/** Its tooltip; or else the last part of a name such as `form1[0].Page1[0].city[0]`. */
export function labelOf({ label, name }: Field): string {
  return label?.trim() ? label : (/([^.]+?)\[\d+]$/.exec(name)?.[1] ?? name);
}

export function choiceLabel({ choices }: Field, value: string): string {
  return choices?.find((choice) => choice.value === value)?.label ?? value;
}

/** Whether the middle of `thing` lies in `place`. */
export const liesIn = (place: Region, thing: Region) =>
  place.page === thing.page && contains(place, centreOf(thing));
