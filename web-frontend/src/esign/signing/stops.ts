import type { FieldType } from '../envelope';
import { t } from '../strings';
import type { Signing, SigningField } from './sitting';

/** What the guide asks for at once: one field, or the radio buttons of one group. */
export type Stop = [SigningField, ...SigningField[]];

const FILLED_BY_SERVER: readonly FieldType[] = ['date', 'email'];

/** By page, and within a page in the order in which the sender placed them. */
export function stopsOf(fields: readonly SigningField[]): Stop[] {
  const stops: Stop[] = [];
  const own = fields.filter(({ isOwn, type }) => isOwn && !FILLED_BY_SERVER.includes(type));
  for (const field of own.toSorted((a, b) => (a.places[0]?.page ?? 0) - (b.places[0]?.page ?? 0))) {
    const group = stops.find(
      ([first]) => field.type === 'radio' && first.type === 'radio' && first.group === field.group,
    );
    if (group) group.push(field);
    else stops.push([field]);
  }
  return stops;
}

export const isOwed = (stop: Stop) =>
  stop.some(({ required, type }) => required && type !== 'name') &&
  stop.every(({ value }) => value === null);

/** With what the server will fill in. */
export function shownValue({ type, value, isOwn }: SigningField, { name, email }: Signing): string {
  const own: Partial<Record<FieldType, string>> = {
    name,
    email,
    date: new Date().toLocaleDateString('en-CA'),
  };
  return value ?? (isOwn ? own[type] : '') ?? '';
}

export const labelOf = ({ label, type }: SigningField) => label || t(`types.${type}`);
