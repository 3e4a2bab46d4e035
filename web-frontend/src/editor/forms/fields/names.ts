import type { EditOf } from '../../edits';
import type { Item } from '../../item';

export type NewField = EditOf<'add-field'>;

export const addedIn = (items: readonly Item[]): NewField[] =>
  items.flatMap(({ edit }) => (edit.type === 'add-field' ? edit : []));

const partsOf = (name: string) => {
  const [, stem = name, number = '1'] = /^(.*) (\d{1,9})$/.exec(name) ?? [];
  return { stem, number: Number(number) };
};

/** `wanted` with a number above all that its stem has, so that counting on meets none of them. */
export function nextName(wanted: string, taken: readonly string[]): string {
  const { stem } = partsOf(wanted);
  const numbers = taken.map(partsOf).flatMap((other) => (other.stem === stem ? other.number : []));
  return `${stem} ${numbers.reduce((a, b) => Math.max(a, b), 0) + 1}`;
}

const unique = (wanted: string, taken: readonly string[]) =>
  taken.includes(wanted) ? nextName(wanted, taken) : wanted;

/** Only radio buttons may share a name, which makes them a group. */
export const clashes = (a: Pick<NewField, 'name' | 'kind'>, b: { name: string; kind: string }) =>
  a.name === b.name && !(a.kind === 'radio' && b.kind === 'radio');

/** The field with a name of its own or, if it joins a radio group, a value of its own. */
export function toldApart(field: NewField, others: readonly NewField[]): NewField {
  if (others.some((other) => clashes(field, other))) {
    return {
      ...field,
      name: nextName(
        field.name,
        others.map(({ name }) => name),
      ),
    };
  }
  const group = others.filter(({ name }) => name === field.name);
  if (group.length === 0 || field.choice === undefined) return field;
  const choice = unique(
    field.choice,
    group.map(({ choice = '' }) => choice),
  );
  return { ...field, choice, value: undefined };
}
