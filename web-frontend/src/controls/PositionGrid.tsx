import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { coveringInput } from '../design/Segments';
import { labelClass } from '../design/TextField';
import type messages from '../i18n/en.json';
import { choicesOf } from './bind';

export type Position = keyof typeof messages.controls.positions;

/** The nine places on a page. */
export function PositionGrid(props: { value: Position; onChange: (position: Position) => void }) {
  const { t } = useTranslation();
  const name = useId();
  return (
    <fieldset>
      <legend className={labelClass}>{t('controls.position')}</legend>
      <div className="grid h-30 grid-cols-3 rounded-control border border-line-strong p-1">
        {choicesOf(t('controls.positions', { returnObjects: true })).map(({ value, label }) => (
          <label
            key={value}
            title={label}
            className="group relative grid place-items-center rounded-md hover:bg-ink/6 has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name={name}
              aria-label={label}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
              className={coveringInput}
            />
            <span className="size-1.5 rounded-full bg-line-strong group-has-checked:h-2 group-has-checked:w-5 group-has-checked:bg-accent" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
