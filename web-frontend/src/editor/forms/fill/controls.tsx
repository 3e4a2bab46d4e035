/** The browser's own control for each kind of field. Its text shows only in a box that is lit. */
import { Check, Circle } from 'lucide-react';
import { useId, type CSSProperties, type HTMLAttributes } from 'react';
import { passwordField, secretField } from '../../../design/secret';
import type { Size } from '../../../preview/painters';
import { clamp } from '../../../viewer/geometry';
import { pt } from '../../page/pt';
import { choiceLabel, listOf, type Field, type Value } from '../form';
import type { Spot } from './tabOrder';
import { isTicked, tickOf } from './values';

export interface ControlProps extends Omit<Spot, 'id'> {
  /** In points, along and across its text. */
  size: Size;
  value: Value;
  onChange: (value: Value) => void;
  /** What ties every control to its name, its state and the tab order. */
  shared: HTMLAttributes<HTMLElement>;
}

const USUAL_POINTS = 12;
/** In ems, of an average letter. */
const LETTER_WIDTH = 0.55;
const bare = 'absolute inset-0 size-full appearance-none rounded-none bg-transparent outline-none!';

/** Near enough to type in: the engine works out the size that is saved. */
function fontSizeOf(field: Field, { width, height }: Size, text: string): number {
  if (field.fontSize) return field.fontSize;
  const ems = LETTER_WIDTH * text.length;
  if (field.kind === 'list') return USUAL_POINTS;
  if (!field.multiline) return Math.max(Math.min(height / 1.35, (width - 4) / ems), 4);
  const byLines = height / (1.2 * text.split('\n').length);
  return clamp(Math.min(byLines, Math.sqrt((width * height) / (1.6 * ems))), 4, USUAL_POINTS);
}

function styleOf({ field, size }: ControlProps, text: string): CSSProperties {
  const fontSize = pt(fontSizeOf(field, size, text));
  if (!field.comb || !field.maxLength) {
    const textAlign = field.align === 'left' ? 'start' : field.align;
    const fontFamily = 'Arial, "Liberation Sans", Helvetica, sans-serif';
    return { fontSize, fontFamily, textAlign, lineHeight: 1.15, paddingInline: pt(2) };
  }
  const cell = pt(size.width / field.maxLength);
  return {
    fontSize,
    fontFamily: 'monospace',
    letterSpacing: `calc(${cell} - 1ch)`,
    paddingLeft: `calc((${cell} - 1ch) / 2)`,
    // The caret after the last cell would otherwise scroll the letters out of theirs.
    width: `calc(100% + ${cell})`,
  };
}

export function TextControl(props: ControlProps) {
  const { field, value, onChange, shared } = props;
  const listId = useId();
  const [held = ''] = listOf(value);
  // What is being typed in a combo box must not turn into the label of a choice.
  const text = value === field.value ? choiceLabel(field, held) : held;
  const control = {
    ...(field.password ? passwordField : secretField),
    ...shared,
    dir: field.comb ? 'ltr' : 'auto',
    value: text,
    readOnly: field.readOnly,
    maxLength: field.maxLength ?? undefined,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
    style: styleOf(props, text),
  };
  if (field.multiline)
    return <textarea {...control} className={`${bare} resize-none [scrollbar-width:none]`} />;
  return (
    <>
      <input
        {...control}
        type={field.password ? 'password' : 'text'}
        enterKeyHint="next"
        list={field.editable ? listId : undefined}
        className={bare}
      />
      {field.editable && (
        <datalist id={listId}>
          {field.choices?.map(({ label }, index) => (
            <option key={index} value={label} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function ChoiceControl(props: ControlProps) {
  const { field, value, onChange, shared } = props;
  const { kind, multiple, choices = [] } = field;
  const chosen = listOf(value);
  // A file may hold a value that it does not offer.
  const offered = [
    ...new Set([
      ...(kind === 'combo' ? [''] : []),
      ...choices.map(({ value }) => value),
      ...chosen,
    ]),
  ];
  // Its rows are not the engine's, so they must show before one is clicked.
  const list =
    'border border-pen bg-paper! opacity-0 group-data-lit:opacity-100 enabled:hover:opacity-100';
  return (
    <select
      {...shared}
      multiple={multiple}
      size={kind === 'list' ? 2 : undefined}
      disabled={field.readOnly}
      value={multiple ? chosen : (chosen[0] ?? '')}
      onChange={({ target }) =>
        onChange(multiple ? [...target.selectedOptions].map(({ value }) => value) : target.value)
      }
      style={{ ...styleOf(props, choiceLabel(field, chosen[0] ?? '')), colorScheme: 'light' }}
      className={`${bare} *:text-blackout enabled:cursor-pointer ${kind === 'list' ? list : ''}`}
    >
      {/* Or React would pick the first choice of a list that has none. */}
      {kind === 'list' && !multiple && !offered.includes('') && <option value="" hidden />}
      {offered.map((choice) => (
        <option key={choice} value={choice}>
          {choiceLabel(field, choice)}
        </option>
      ))}
    </select>
  );
}

export function TickControl({ field, widget, value, onChange, shared }: ControlProps) {
  const checked = isTicked(widget, value);
  const isRadio = field.kind === 'radio';
  const Mark = isRadio ? Circle : Check;
  return (
    <>
      {checked && <Mark className={`m-auto ${isRadio ? 'size-1/2 fill-current' : 'size-full'}`} />}
      <input
        {...shared}
        type={isRadio ? 'radio' : 'checkbox'}
        name={isRadio ? `form ${field.name}` : undefined}
        checked={checked}
        disabled={field.readOnly}
        onChange={({ target }) => onChange(target.checked && tickOf(field, widget))}
        className={`${bare} enabled:cursor-pointer`}
      />
    </>
  );
}
