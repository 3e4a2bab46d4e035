import { useId, type ComponentProps } from 'react';
import { labelClass } from './TextField';

interface Wording {
  label: string;
  hint?: string;
}

export interface ChoicesProps<T> {
  label: string;
  value: T;
  choices: readonly (Wording & { value: T })[];
  onChange: (value: T) => void;
}

/** One of a few, all in view. */
export function Choices<T extends string | number>(props: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={labelClass}>{props.label}</legend>
      <div className="divide-y overflow-hidden rounded-control border">
        {props.choices.map(({ value, ...wording }) => (
          <Tickable
            key={value}
            {...wording}
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
            className="px-3 py-2.5 has-checked:bg-accent-soft"
          />
        ))}
      </div>
    </fieldset>
  );
}

interface CheckboxProps extends Wording {
  value: boolean;
  onChange: (on: boolean) => void;
}

export function Checkbox({ label, hint, value, onChange }: CheckboxProps) {
  return (
    <Tickable
      {...{ label, hint }}
      type="checkbox"
      checked={value}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}

function Tickable({ label, hint, className = '', ...input }: Wording & ComponentProps<'input'>) {
  return (
    <label className={`flex cursor-pointer gap-2.5 text-sm ${className}`}>
      <input {...input} className="mt-0.5 size-4 shrink-0 accent-accent" />
      <span>
        <span className="font-medium">{label}</span>
        {hint && <span className="mt-0.5 block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}
