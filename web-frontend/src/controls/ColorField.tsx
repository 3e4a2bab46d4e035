import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { coveringInput } from '../design/Segments';
import { labelClass } from '../design/TextField';

const INKS = [
  { name: 'black', color: '#000000' },
  { name: 'gray', color: '#808080' },
  { name: 'red', color: '#c62828' },
  { name: 'blue', color: '#1a4fc4' },
  { name: 'green', color: '#1b7a43' },
] as const;

interface ColorFieldProps {
  label?: string;
  /** In place of the usual inks. An empty colour stands for none. */
  swatches?: readonly { name: string; color: string }[];
  value: string;
  onChange: (color: string) => void;
}

const STRUCK_OUT = 'linear-gradient(135deg, #fff 46%, #c62828 47% 53%, #fff 54%)';

/** A few usual inks, and the browser's picker for any other. The value is `#rrggbb`. */
export function ColorField(props: ColorFieldProps) {
  const { t } = useTranslation();
  const group = useId();
  const swatches =
    props.swatches ?? INKS.map(({ name, color }) => ({ name: t(`controls.inks.${name}`), color }));
  return (
    <fieldset>
      <legend className={labelClass}>{props.label ?? t('controls.color')}</legend>
      <div className="flex items-center gap-2.5">
        {swatches.map(({ name, color }) => (
          <label
            key={name}
            title={name}
            style={{ background: color || STRUCK_OUT }}
            className="relative size-7 rounded-full border border-line-strong ring-accent ring-offset-surface has-checked:ring-2 has-checked:ring-offset-2"
          >
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={color === props.value}
              onChange={() => props.onChange(color)}
              className={`${coveringInput} outline-offset-6!`}
            />
          </label>
        ))}
        <label className="ml-auto flex cursor-pointer items-center gap-2 text-sm text-muted">
          {t('controls.otherColor')}
          <input
            type="color"
            value={props.value || '#ffffff'}
            onChange={({ target }) => props.onChange(target.value)}
            className="h-8 w-9 cursor-pointer rounded-md border border-line-strong p-0.5"
          />
        </label>
      </div>
    </fieldset>
  );
}
