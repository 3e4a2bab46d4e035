import { useTranslation } from 'react-i18next';
import { NumberField, type NumberFieldProps } from '../design/NumberField';
import { fromPoints, toPoints, UNITS, useUnit } from './units';

/** A length that is kept in points and shown in the user's unit, which its button switches. */
export function LengthField({ value, onChange, ...field }: NumberFieldProps) {
  const { t } = useTranslation();
  const unit = useUnit();
  const other = unit === 'mm' ? 'in' : 'mm';
  return (
    <div className="relative self-start">
      <NumberField
        min={0}
        step={UNITS[unit].step}
        {...field}
        value={fromPoints(value, unit)}
        onChange={(length) => onChange(toPoints(length, unit))}
        className="*:[input]:pr-12"
      />
      <button
        type="button"
        aria-label={t(`controls.units.${unit}.switch`)}
        title={t(`controls.units.${unit}.switch`)}
        onClick={() => useUnit.setState(other)}
        className="absolute right-1 bottom-1 h-8 w-10 rounded-md bg-sunken text-xs font-semibold text-muted hover:text-ink"
      >
        {t(`controls.units.${unit}.symbol`)}
      </button>
    </div>
  );
}
