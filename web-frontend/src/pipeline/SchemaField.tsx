import { useState } from 'react';
import { t } from '../batch/strings';
import { toggled } from '../controls/toggled';
import { Checkbox } from '../design/Choices';
import { passwordField, secretField } from '../design/secret';
import { labelClass, Select, TextArea, TextField } from '../design/TextField';
import { inLocale } from '../i18n/locale';
import type { Schema } from './schema';

/** What a JSON field holds while its text is not JSON. */
export class Unparsed {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const ACRONYMS = /\b(csv|iban|json|pdf|ssn|xfa)\b/g;

/** `matchCase` and `hidden-layers` as "Match case" and "Hidden layers". */
export function inWords(name: string): string {
  const words = name
    .replace(/(?=[A-Z])|[-_]/g, ' ')
    .toLowerCase()
    .replace(ACRONYMS, (word) => word.toUpperCase());
  return inLocale(words.charAt(0).toUpperCase() + words.slice(1));
}

interface FieldProps {
  name: string;
  schema: Schema;
  /** Undefined where the option is left out. */
  value: unknown;
  invalid: boolean;
  onChange: (value: unknown) => void;
}

const wording = ({ name, schema, invalid }: FieldProps) => ({
  label: inWords(name),
  hint: schema.description && inLocale(schema.description),
  invalid,
});

const asText = (value: unknown) =>
  value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);

const asList = (value: unknown) => [value ?? []].flat().map(asText);

/** The control that suits one option. What has no better one is typed as JSON. */
export function SchemaField(props: FieldProps) {
  const { name, schema, value, onChange } = props;
  const forms = schema.anyOf ?? [schema];
  const items = forms.find(({ type }) => type === 'array')?.items;
  const [form = schema] = forms;

  if (items?.enum) return <Ticks {...props} choices={items.enum} />;
  if (items?.type === 'string') return <Lines {...props} />;
  if (form.type === 'boolean') {
    const isOn = (value ?? schema.default) === true;
    return <Checkbox {...wording(props)} value={isOn} onChange={onChange} />;
  }
  if (form.enum) {
    const unset = schema.default === undefined ? [{ value: '', label: t('schema.unset') }] : [];
    return (
      <Select
        {...wording(props)}
        value={asText(value ?? schema.default)}
        choices={[...unset, ...form.enum.map((value) => ({ value, label: inWords(value) }))]}
        onChange={(choice) => onChange(choice || undefined)}
      />
    );
  }
  if (form.type === 'integer' || form.type === 'number') return <Figure {...props} />;
  if (form.type !== 'string') return <Json {...props} />;
  return (
    <TextField
      {...wording(props)}
      {...(/password/i.test(name) ? { ...passwordField, type: 'password' } : secretField)}
      placeholder={asText(schema.default)}
      value={asText(value)}
      onChange={(text) => onChange(text || undefined)}
    />
  );
}

function Ticks({ choices, ...props }: FieldProps & { choices: string[] }) {
  const { label, hint } = wording(props);
  const ticked = asList(props.value ?? props.schema.default);
  return (
    <fieldset>
      <legend className={labelClass}>{label}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2">
        {choices.map((choice) => (
          <Checkbox
            key={choice}
            label={inWords(choice)}
            value={ticked.includes(choice)}
            onChange={(on) => props.onChange(toggled(choices, ticked, choice, on))}
          />
        ))}
      </div>
      <p className="mt-1.5 text-xs leading-relaxed text-muted">{hint}</p>
    </fieldset>
  );
}

/** Keeps the text as it is typed, of which the option's value would lose some. */
function useTyped({ onChange }: FieldProps, first: string, parse: (text: string) => unknown) {
  const [value, setValue] = useState(first);
  return {
    value,
    onChange: (text: string) => {
      setValue(text);
      onChange(text.trim() ? parse(text) : undefined);
    },
  };
}

function Lines(props: FieldProps) {
  const typed = useTyped(props, asList(props.value).join('\n'), (text) =>
    text.split('\n').filter((line) => line.trim()),
  );
  return (
    <TextArea {...wording(props)} {...secretField} {...typed} placeholder={t('schema.lines')} />
  );
}

function Figure(props: FieldProps) {
  const { minimum, maximum, type } = props.schema;
  return (
    <TextField
      {...wording(props)}
      {...useTyped(props, asText(props.value), Number)}
      type="number"
      min={minimum}
      max={maximum}
      step={type === 'integer' ? 1 : 'any'}
      placeholder={asText(props.schema.default)}
    />
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return new Unparsed(text);
  }
}

function Json(props: FieldProps) {
  const { value, schema } = props;
  const isBroken = value instanceof Unparsed;
  const first = isBroken ? value.text : value === undefined ? '' : JSON.stringify(value);
  return (
    <TextArea
      {...wording(props)}
      {...secretField}
      {...useTyped(props, first, parsed)}
      dir="ltr"
      rows={3}
      invalid={props.invalid || isBroken}
      placeholder={t(schema.type === 'array' ? 'schema.jsonList' : 'schema.jsonObject')}
      className="*:[textarea]:font-mono"
    />
  );
}
