import { PenLine } from 'lucide-react';
import { useRef } from 'react';
import { onSheet, placeOn, regionOf, type Sheet } from '../../../viewer/sheet';
import { pt } from '../../page/pt';
import { fitted } from '../../signature/autograph';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import type { Spot } from '../fill/tabOrder';
import { useStop } from '../fill/useStop';
import { labelOf, liesIn } from '../form';
import { useSigning } from './useSigning';

/** Over a form's signature field. It puts the signature there, as large as fits. */
export function SignHere({ spot, sheet }: { spot: Spot; sheet: Sheet }) {
  const { items, add, select, reading, mode } = useEditor();
  const { obtain } = useSigning();
  const box = useRef<HTMLDivElement>(null);
  const stop = useStop(spot, box);
  const { field, widget } = spot;
  const room = onSheet(sheet, widget);
  const signed = items.find(({ edit }) => edit.type === 'signature' && liesIn(widget, edit));

  async function sign() {
    if (signed) {
      select(signed);
      reading.focus();
      return;
    }
    const made = await obtain('signature');
    if (made)
      add({ type: 'signature', ...made.likeness, ...regionOf(sheet, fitted(made.aspect, room)) });
  }

  // Once it is signed the pointer goes through to the signature, and Tab still stops here.
  const look = signed
    ? 'text-transparent'
    : 'pointer-events-auto border border-dashed border-pen bg-paper/85 text-pen hover:bg-paper';
  return (
    <div ref={box} className="absolute" style={placeOn(sheet, room)}>
      <button
        type="button"
        {...(mode.id === 'fill' && stop)}
        disabled={field.readOnly}
        aria-label={t(signed ? 'sign.signed' : 'sign.hereIn', { label: labelOf(field) })}
        onClick={() => void sign()}
        style={{ fontSize: pt(Math.min(11, 0.7 * room.height)) }}
        className={`flex size-full items-center justify-center gap-[0.4em] overflow-clip font-semibold whitespace-nowrap outline-pen! disabled:hidden ${look}`}
      >
        <PenLine className="size-[1.1em] shrink-0" />
        {!signed && t('sign.here')}
      </button>
    </div>
  );
}
