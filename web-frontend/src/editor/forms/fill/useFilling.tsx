import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { useEditor } from '../../useEditor';
import { takesValue, type Field, type Value } from '../form';
import { useForm } from '../useForm';
import { addedFields, isAdded, withAddedValue } from './added';
import { spotsOf, stopFrom, stopsOf, type Spot } from './tabOrder';
import { keyOf, valueIn, withValue } from './values';

function useNewFilling() {
  const { items, record, reading, take, mode, setMode } = useEditor();
  const form = useForm().value;
  const spots = useMemo(
    () => spotsOf([...(form?.fields ?? []), ...addedFields(items, reading.sheets)]),
    [form, items, reading.sheets],
  );
  /** With `isAwaited`, it is to have the focus as soon as its page exists. */
  const [place, setPlace] = useState<{ id: string; isAwaited: boolean }>();
  const current = spots.find(({ id }) => id === place?.id);
  const valueOf = (field: Field) => valueIn(items, field);
  const stops = stopsOf(spots, valueOf);

  function goTo(spot: Spot) {
    if (mode.id === 'fill') take(undefined);
    else setMode('fill');
    setPlace({ id: spot.id, isAwaited: true });
    void reading.reveal(spot.widget);
  }

  return {
    spots,
    stops,
    /** Those that the user can give a value. */
    fields: [...new Set(stops.map(({ field }) => field).filter(takesValue))],
    current,
    awaited: place?.isAwaited ? current : undefined,
    arriveAt: ({ id }: Spot) => setPlace({ id, isAwaited: false }),
    goTo,
    /** The stop after or before the current one; at first, the first from the page in view on. */
    neighbour: (step: 1 | -1): Spot | undefined => {
      if (current) return stopFrom(stops, current, step);
      const page = reading.steps.position;
      return step > 0 ? (stops.find(({ widget }) => widget.page >= page) ?? stops[0]) : undefined;
    },
    valueOf,
    setValue: (field: Field, value: Value) => {
      const isTyped = field.kind === 'text' || field.editable;
      record(
        (all) =>
          isAdded(field) ? withAddedValue(all, field.name, value) : withValue(all, field, value),
        isTyped && value !== null ? keyOf(field) : undefined,
      );
    },
  };
}

const FillingContext = createContext<ReturnType<typeof useNewFilling> | null>(null);

export function FillingProvider({ children }: { children: ReactNode }) {
  return <FillingContext value={useNewFilling()}>{children}</FillingContext>;
}

/** The form's values as they now are, and the user's place in its tab order. */
export function useFilling() {
  const filling = use(FillingContext);
  if (!filling) throw new Error('useFilling is for components inside a FillingProvider');
  return filling;
}
