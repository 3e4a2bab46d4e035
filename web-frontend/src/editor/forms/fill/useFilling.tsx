import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { useEditor } from '../../useEditor';
import type { Field, Value } from '../form';
import { useForm } from '../useForm';
import { spotsOf, stopFrom, stopsOf, type Spot } from './tabOrder';
import { keyOf, valueIn, withValue } from './values';

function useNewFilling() {
  const { items, record, reading, take, mode, setMode } = useEditor();
  const form = useForm().value;
  const spots = useMemo(() => (form ? spotsOf(form) : []), [form]);
  /** With `isAwaited`, it is to have the focus as soon as its page exists. */
  const [place, setPlace] = useState<{ spot: Spot; isAwaited: boolean }>();
  const [hasLeft, setLeft] = useState(false);
  const valueOf = (field: Field) => valueIn(items, field);
  const stops = stopsOf(spots, valueOf);

  function goTo(spot: Spot) {
    if (mode.id === 'fill') take(undefined);
    else setMode('fill');
    setPlace({ spot, isAwaited: true });
    void reading.reveal(spot.widget);
  }

  return {
    spots,
    stops,
    current: place?.spot,
    awaited: place?.isAwaited ? place.spot : undefined,
    arriveAt: (spot: Spot) => {
      setPlace({ spot, isAwaited: false });
      setLeft(false);
    },
    /** After `leave`, Tab passes the form by, or Save would lie behind all of its fields. */
    hasLeft,
    leave: () => {
      setLeft(true);
      reading.focus();
    },
    goTo,
    /** The stop after or before the current one; at first, the first from the page in view on. */
    neighbour: (step: 1 | -1): Spot | undefined => {
      if (place) return stopFrom(stops, place.spot, step);
      const page = reading.steps.position;
      return step > 0 ? (stops.find(({ widget }) => widget.page >= page) ?? stops[0]) : undefined;
    },
    valueOf,
    setValue: (field: Field, value: Value) => {
      const isTyped = field.kind === 'text' || field.editable;
      record(
        (all) => withValue(all, field, value),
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
