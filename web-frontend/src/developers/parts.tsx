import { AskButton } from '../account/parts/buttons';
import { change } from '../account/api';
import { t } from '../account/strings';
import { Checkbox } from '../design/Choices';
import { labelClass } from '../design/TextField';

interface TicksProps {
  label: string;
  hint?: string;
  all: readonly string[];
  value: readonly string[];
  onChange: (value: string[]) => void;
}

/** Any of some names that the API has. */
export function Ticks({ label, hint, all, value, onChange }: TicksProps) {
  return (
    <fieldset>
      <legend className={labelClass}>{label}</legend>
      <div translate="no" className="grid gap-2 sm:grid-cols-2">
        {all.map((name) => (
          <Checkbox
            key={name}
            label={name}
            value={value.includes(name)}
            onChange={(on) =>
              onChange(all.filter((other) => (other === name ? on : value.includes(other))))
            }
          />
        ))}
      </div>
      {hint && <p className="mt-1.5 text-xs text-muted">{hint}</p>}
    </fieldset>
  );
}

export function RotateButton({
  path,
  lead,
  onRotated,
}: {
  path: string;
  lead: string;
  onRotated: (secret: string) => void;
}) {
  return (
    <AskButton
      variant="quiet"
      label={t('keys.rotate')}
      lead={lead}
      fields={{
        hours: { label: t('keys.overlap'), type: 'number', min: 0, max: 168, defaultValue: 24 },
      }}
      onSubmit={({ hours }) =>
        change<{ secret: string }>('POST', path, { overlapSeconds: 3600 * Number(hours) }).then(
          ({ secret }) => onRotated(secret),
        )
      }
    />
  );
}
