/** Fields that are still edits can be filled as the file's own are. The value goes into the edit. */
import { centreOf, type Rect } from '../../../viewer/geometry';
import { onSheet, type Sheet } from '../../../viewer/sheet';
import { patched, type Item } from '../../item';
import type { NewField } from '../fields/names';
import { isBlank, type Field, type Value } from '../form';

/** They follow the file's own fields on their page. */
const FIRST_ORDER = 1e9;

export function addedFields(items: readonly Item[], sheets: ReadonlyMap<number, Sheet>): Field[] {
  const added = items.flatMap(({ key, edit }) => {
    if (edit.type !== 'add-field') return [];
    const sheet = sheets.get(edit.page);
    return { key, edit, box: sheet ? onSheet(sheet, edit) : { ...edit, y: -edit.y - edit.height } };
  });
  const fields = new Map<string, Field>();
  inRows(added).forEach(({ key, edit }, index) => {
    const { page, x, y, width, height, choice, kind, name } = edit;
    const field = fields.get(name) ?? described(edit);
    field.widgets.push({ page, x, y, width, height, choice, key, order: FIRST_ORDER + index });
    if (kind === 'radio' && edit.value === true) field.value = choice;
    fields.set(name, field);
  });
  return [...fields.values()];
}

function described({ choices, value, ...edit }: NewField): Field {
  return {
    ...edit,
    value: edit.kind === 'radio' ? null : (value as Value),
    choices: choices?.map((choice) => ({ value: choice, label: choice })),
    widgets: [],
  };
}

/** Page by page, from the top, and from left to right among those that stand side by side. */
function inRows<T extends { edit: NewField; box: Rect }>(things: readonly T[]): T[] {
  const rows: [T, ...T[]][] = [];
  for (const thing of things.toSorted((a, b) => a.edit.page - b.edit.page || a.box.y - b.box.y)) {
    const row = rows.at(-1);
    if (row?.[0].edit.page === thing.edit.page && thing.box.y < centreOf(row[0].box).y)
      row.push(thing);
    else rows.push([thing]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.x - b.box.x));
}

export const isAdded = ({ widgets }: Field) => widgets[0]?.key !== undefined;

/** Of the radio buttons of one name, the one whose own value this is gets ticked. */
export function withAddedValue(items: readonly Item[], name: string, value: Value): Item[] {
  return items.map((item) => {
    const { edit } = item;
    if (edit.type !== 'add-field' || edit.name !== name) return item;
    const own = edit.kind === 'radio' ? edit.choice === value : value;
    return { ...item, edit: patched(edit, { value: isBlank(own) ? undefined : own }) };
  });
}
