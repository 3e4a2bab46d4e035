import { Check, Circle } from 'lucide-react';
import { Verbatim } from '../../design/Verbatim';
import { AutographPicture } from '../../editor/signature/AutographPicture';
import { placeOn, onSheet, type Sheet } from '../../viewer/sheet';
import type { FieldType } from '../envelope';
import type { Signing, SigningField } from './sitting';
import { labelOf, shownValue } from './stops';

const INK = '#14215c';

interface ValueLayerProps {
  sheet: Sheet;
  signing: Signing;
  current: readonly SigningField[];
  /** Undefined for a field that cannot be turned to. */
  pickerOf: (field: SigningField) => (() => void) | undefined;
}

/** One page's fields: the signer's own, and what those before them have entered. */
export function ValueLayer({ sheet, signing, current, pickerOf }: ValueLayerProps) {
  return (
    <div className="@container absolute inset-0 text-blackout">
      {signing.fields.flatMap((field) =>
        field.places
          .filter(({ page }) => page === sheet.page)
          .map((place) => {
            const box = onSheet(sheet, place);
            const style = {
              ...placeOn(sheet, box),
              fontSize: `${(100 * Math.min(11, box.height / 1.25)) / sheet.width}cqw`,
            };
            const value = shownValue(field, signing);
            const pick = pickerOf(field);
            const look = 'absolute flex items-center overflow-hidden text-left leading-tight';
            return pick ? (
              <button
                key={field.key}
                type="button"
                tabIndex={-1}
                aria-label={labelOf(field)}
                aria-current={current.includes(field)}
                onClick={pick}
                style={style}
                className={`${look} rounded-xs bg-pen/10 ring-1 ring-pen aria-[current=true]:ring-3`}
              >
                {value ? (
                  <Value type={field.type} value={value} />
                ) : (
                  box.width > 40 && (
                    <span aria-hidden className="mx-auto truncate font-semibold text-pen">
                      {labelOf(field)}
                    </span>
                  )
                )}
              </button>
            ) : (
              <div key={field.key} data-value={field.key} style={style} className={look}>
                {value && <Value type={field.type} value={value} />}
              </div>
            );
          }),
      )}
    </div>
  );
}

export function Value({ type, value }: { type: FieldType; value: string }) {
  if (type === 'checkbox') return <Check className="size-full" />;
  if (type === 'radio') return <Circle className="m-auto size-3/5 fill-current" />;
  if (type !== 'signature' && type !== 'initials')
    return <Verbatim className="whitespace-pre-wrap">{value}</Verbatim>;
  return value.startsWith('data:') ? (
    <AutographPicture image={value} />
  ) : (
    <AutographPicture text={value} color={INK} />
  );
}
