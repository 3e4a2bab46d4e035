import type { EditOf } from '../../edits';
import { withItem, type Item } from '../../item';
import { isBlank, labelOf, listOf, type Field, type Value, type Widget } from '../form';
import type { Spot } from './tabOrder';

/** The edit of one field. The list of edits calls it by the field's label. */
export interface Filled extends Item<EditOf<'fill'>> {
  label?: string;
}

export const keyOf = ({ name }: Field) => `fill ${name}`;

/** The edit that says what shows in this spot, if there is one. */
export const itemAt = (items: readonly Item[], { field, widget }: Spot) =>
  items.find(({ key }) => key === (widget.key ?? keyOf(field)));

export function valueIn(items: readonly Item[], field: Field): Value {
  const key = keyOf(field);
  const edit = items.find((item) => item.key === key)?.edit;
  return edit?.type === 'fill' ? (edit.value as Value) : (field.value ?? null);
}

/** A field that is put back as the file has it needs no edit. */
export function withValue(items: readonly Item[], field: Field, value: Value): readonly Item[] {
  const key = keyOf(field);
  const isAsItWas = isBlank(value)
    ? isBlank(field.value)
    : JSON.stringify(value) === JSON.stringify(field.value);
  if (isAsItWas) return items.filter((item) => item.key !== key);
  const filled: Filled = {
    key,
    label: labelOf(field),
    edit: { type: 'fill', name: field.name, value },
    pages: [...new Set(field.widgets.map(({ page }) => page))],
    secret: field.password,
  };
  return withItem(items, filled);
}

export const isTicked = ({ choice = '' }: Widget, value: Value) =>
  value === true || listOf(value).includes(choice);

/** Check boxes of one name may be alternatives, as radio buttons are. */
export function tickOf({ kind, choices = [] }: Field, { choice }: Widget): Value {
  return kind === 'checkbox' && choices.length <= 1 ? true : (choice ?? true);
}
