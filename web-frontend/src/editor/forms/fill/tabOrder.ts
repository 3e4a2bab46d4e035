import type { Field, Value, Widget } from '../form';

/** One of the places where a field shows. */
export interface Spot {
  id: string;
  field: Field;
  widget: Widget;
}

const byTurn = ({ widget: a }: Spot, { widget: b }: Spot) => a.page - b.page || a.order - b.order;

/** All that can be seen, less push buttons and digital signatures, in the form's tab order. */
export function spotsOf(fields: readonly Field[]): Spot[] {
  return fields
    .filter(({ kind, value }) => kind !== 'button' && !(kind === 'signature' && value))
    .flatMap((field) =>
      field.widgets.map((widget) => ({ id: widget.key ?? String(widget.order), field, widget })),
    )
    .filter(({ widget }) => !widget.hidden && widget.width > 0 && widget.height > 0)
    .sort(byTurn);
}

/** Where Tab stops: not at what is read-only, and once in a radio group, at its chosen button. */
export function stopsOf(spots: readonly Spot[], valueOf: (field: Field) => Value): Spot[] {
  const stops: Spot[] = [];
  const groups = new Map<Field, number>();
  for (const spot of spots.filter(({ field }) => !field.readOnly)) {
    const { field, widget } = spot;
    const group = groups.get(field);
    if (group === undefined) {
      if (field.kind === 'radio') groups.set(field, stops.length);
      stops.push(spot);
    } else if (widget.choice === valueOf(field)) {
      stops[group] = spot;
    }
  }
  return stops;
}

/** The stop after or before `from`, which need not be one itself. None lies beyond the ends. */
export function stopFrom(stops: readonly Spot[], from: Spot, step: 1 | -1): Spot | undefined {
  const at = stops.findIndex(({ field, widget }) =>
    from.field.kind === 'radio' ? field === from.field : widget === from.widget,
  );
  if (at >= 0) return stops[at + step];
  return step > 0
    ? stops.find((stop) => byTurn(stop, from) > 0)
    : stops.findLast((stop) => byTurn(stop, from) < 0);
}
