import { useId, type ComponentProps, type ReactNode } from 'react';

interface FieldProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  /** Marks the field at fault. The reason is announced where the run's errors are. */
  invalid?: boolean;
  className?: string;
  onChange?: (value: string) => void;
}

type PropsOf<Tag extends 'input' | 'textarea'> = FieldProps & Omit<ComponentProps<Tag>, 'onChange'>;

export const labelClass = 'mb-1.5 block text-sm font-semibold';
const boxClass =
  'block w-full rounded-control border border-line-strong bg-surface px-3 text-ink placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-50 aria-invalid:border-danger aria-invalid:outline-danger sm:text-sm';

/** A label and a hint round a control, and the attributes that tie the control to them. */
function useField<Props extends FieldProps>(props: Props) {
  const { label, hideLabel, hint, invalid, onChange, className = '', ...own } = props;
  const id = useId();
  const control = {
    id,
    'aria-invalid': invalid,
    'aria-describedby': hint && `${id}-hint`,
    onChange: (event: { target: { value: string } }) => onChange?.(event.target.value),
    ...own,
  };
  const frame = (children: ReactNode) => (
    <div className={`relative ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : labelClass}>
        {label}
      </label>
      {children}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-xs leading-relaxed text-muted">
          {hint}
        </p>
      )}
    </div>
  );
  return { control, frame };
}

export function TextField(props: PropsOf<'input'>) {
  const { control, frame } = useField(props);
  return frame(
    <input
      dir="auto"
      autoComplete="off"
      spellCheck={false}
      className={`h-10 ${boxClass}`}
      {...control}
    />,
  );
}

export function TextArea(props: PropsOf<'textarea'>) {
  const { control, frame } = useField(props);
  return frame(<textarea dir="auto" rows={2} className={`py-2 ${boxClass}`} {...control} />);
}

interface SelectProps<T> extends Omit<FieldProps, 'onChange'> {
  value: T;
  /** Those with a `group` follow the others, under its name. */
  choices: readonly { value: T; label: string; group?: string }[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ choices, onChange, ...props }: SelectProps<T>) {
  const { control, frame } = useField({
    ...props,
    onChange: (text: string) => onChange(text as T),
  });
  const optionsIn = (wanted?: string) =>
    choices
      .filter(({ group }) => group === wanted)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return frame(
    <select className={`h-10 ${boxClass}`} {...control}>
      {optionsIn()}
      {[...new Set(choices.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {optionsIn(group)}
        </optgroup>
      ))}
    </select>,
  );
}
