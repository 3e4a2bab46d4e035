import { useId } from 'react';
import type { ChoicesProps } from './Choices';
import { labelClass } from './TextField';

/** Covers its label unseen, so that the browser's own keys and clicks work the group. */
export const coveringInput =
  'absolute inset-0 size-full cursor-pointer appearance-none rounded-[inherit]';

/** One of a few short choices, in a row. */
export function Segments<T extends string | number>(props: ChoicesProps<T>) {
  const name = useId();
  const hint = props.choices.find(({ value }) => value === props.value)?.hint;
  return (
    <fieldset className="min-w-0">
      <legend className={labelClass}>{props.label}</legend>
      <div className="flex min-h-10 rounded-control bg-sunken p-1">
        {props.choices.map(({ value, label }) => (
          <label
            key={value}
            className="relative grid flex-auto place-items-center rounded-md border border-transparent px-1.5 text-center text-sm font-medium text-muted has-checked:border-line-strong has-checked:bg-surface has-checked:text-ink"
          >
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
              className={coveringInput}
            />
            {label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-1.5 text-xs leading-relaxed text-muted">{hint}</p>}
    </fieldset>
  );
}
