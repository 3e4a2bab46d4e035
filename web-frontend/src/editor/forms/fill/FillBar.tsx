import { ChevronLeft, ChevronRight, Eraser } from 'lucide-react';
import { StepButton } from '../../../viewer/controls';
import { t } from '../../signature/strings';
import { isBlank, takesValue } from '../form';
import { useForm } from '../useForm';
import { nameOf } from './FieldBox';
import { useFilling } from './useFilling';

/** Goes from field to field where there is no Tab key, and names the one that is current. */
export function FillBar() {
  const { value: form, failure } = useForm();
  const { spots, fields, current, neighbour, goTo, valueOf, setValue } = useFilling();
  if (spots.length === 0) {
    const words = form ? t('fill.none.heading') : failure && t('fill.unfillable');
    return <p className="px-2 text-xs text-muted">{words}</p>;
  }
  const [before, after] = [neighbour(-1), neighbour(1)];
  const field = current?.field;
  const canClear = !!field && takesValue(field) && !field.readOnly && !isBlank(valueOf(field));
  return (
    // The field keeps the focus, and a phone its keyboard.
    <div
      onMouseDown={(event) => event.preventDefault()}
      className="flex min-w-0 flex-1 basis-60 items-center sm:ml-1 sm:border-l sm:pl-1"
    >
      <StepButton
        icon={ChevronLeft}
        label={t('fill.previous')}
        can={!!before}
        onClick={() => before && goTo(before)}
      />
      <StepButton
        icon={ChevronRight}
        label={t('fill.next')}
        can={!!after}
        onClick={() => after && goTo(after)}
      />
      <StepButton
        icon={Eraser}
        label={t('fill.clear')}
        can={canClear}
        onClick={() => field && setValue(field, null)}
      />
      <p dir="auto" translate="no" className="line-clamp-2 min-w-0 px-1 text-xs text-muted">
        {current ? nameOf(current) : t('fill.count', { count: fields.length })}
      </p>
    </div>
  );
}
