import { useEffect, useRef, type DragEvent, type KeyboardEvent, type PointerEvent } from 'react';
import { toggled } from '../../controls/toggled';
import { ARROWS, type Edges, moved, resized, stepOf } from '../../viewer/boxes';
import type { Point, Rect } from '../../viewer/geometry';
import { Handles } from '../../viewer/Handles';
import { placeOn, onSheet, type Sheet } from '../../viewer/sheet';
import { useDrag } from '../../viewer/useDrag';
import type { Field, FieldType, Party } from '../envelope';
import { t } from '../strings';
import { repeatedOn, snapped } from './arrange';
import { DRAGGED_TYPE, KINDS, inkOfRecipient } from './kinds';
import type { Placing } from './usePlacing';

/** The server takes none smaller. */
const LEAST_SIDE = 4;

type Reshaping = (box: Rect, sheet: Sheet) => Rect;

const stretched =
  (edges: Edges, by: Point): Reshaping =>
  (box, sheet) => {
    const next = resized(box, edges, by, sheet);
    return Math.min(next.width, next.height) >= LEAST_SIDE ? next : box;
  };

/** One page's fields, to be moved, resized and dropped on. */
export function FieldLayer({
  sheet,
  placing,
  parties,
}: {
  sheet: Sheet;
  placing: Placing;
  parties: readonly Party[];
}) {
  const { draft, grab, layer } = useDrag<{ reshaping: Reshaping }>(sheet);
  const { fields, chosen } = placing;
  const here = fields.filter((field) => placing.sheetUnder(field) === sheet);
  const others = here
    .filter((field) => !chosen.includes(field))
    .map((field) => onSheet(sheet, field));
  // What is chosen changes between the press and the drop.
  const latest = useRef(placing);
  useEffect(() => void (latest.current = placing));
  const onDrop = ({ reshaping }: { reshaping: Reshaping }) => latest.current.reshape(reshaping);

  function press(event: PointerEvent, field: Field) {
    const keys = chosen.map(({ key }) => key);
    if (event.shiftKey)
      placing.choose(
        toggled(
          fields.map(({ key }) => key),
          keys,
          field.key,
          !keys.includes(field.key),
        ),
      );
    else if (!chosen.includes(field)) placing.choose([field.key]);
    const box = onSheet(sheet, field);
    const rest = others.filter((other) => other.x !== box.x || other.y !== box.y);
    grab(event, {
      onDrop,
      draft: (_, by) => ({ reshaping: (each, on) => moved(each, snapped(box, by, rest), on) }),
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const by = stepOf(arrow, event);
    placing.reshape(
      event.shiftKey ? stretched({ x: 1, y: 1 }, by) : (box, on) => moved(box, by, on),
      'keys',
    );
  }

  function drop(event: DragEvent) {
    const type = event.dataTransfer.getData(DRAGGED_TYPE);
    if (!(type in KINDS)) return;
    const { x, y, width } = event.currentTarget.getBoundingClientRect();
    const scale = sheet.width / width;
    placing.add(type as FieldType, sheet, {
      x: (event.clientX - x) * scale,
      y: (event.clientY - y) * scale,
    });
  }

  return (
    <div
      {...layer}
      className="absolute inset-0"
      onPointerDown={() => placing.choose([])}
      onDragOver={(event) =>
        event.dataTransfer.types.includes(DRAGGED_TYPE) && event.preventDefault()
      }
      onDrop={drop}
    >
      {fields.map((field) => {
        const own = placing.sheetUnder(field);
        return (
          field.everyPage &&
          own &&
          own !== sheet && (
            <div
              key={field.key}
              aria-hidden
              className="pointer-events-none absolute rounded-sm border border-dashed border-current bg-current/8"
              style={{
                ...placeOn(sheet, repeatedOn(sheet, onSheet(own, field), own)),
                color: inkOfRecipient(field.recipient),
              }}
            />
          )
        );
      })}
      {here.map((field) => {
        const isChosen = chosen.includes(field);
        const box =
          isChosen && draft ? draft.reshaping(onSheet(sheet, field), sheet) : onSheet(sheet, field);
        const { icon: Icon } = KINDS[field.type];
        const words = {
          type: field.label || t(`types.${field.type}`),
          name: parties[field.recipient - 1]?.name ?? t('placing.nobody'),
        };
        return (
          <div
            key={field.key}
            className="absolute touch-none"
            style={{ ...placeOn(sheet, box), color: inkOfRecipient(field.recipient) }}
          >
            <button
              type="button"
              aria-label={t('placing.field', words)}
              aria-pressed={isChosen}
              data-field={field.key}
              onPointerDown={(event) => press(event, field)}
              onFocus={({ target }) =>
                !isChosen && target.matches(':focus-visible') && placing.choose([field.key])
              }
              onKeyDown={onKeyDown}
              className="flex size-full cursor-move! items-center justify-center gap-1 overflow-hidden rounded-sm border border-current bg-current/10 text-[11px] font-semibold whitespace-nowrap aria-pressed:ring-2"
            >
              <Icon className="size-3 shrink-0" />
              {box.width > 60 && <span className="truncate">{words.name}</span>}
            </button>
            {isChosen && chosen.length === 1 && (
              <Handles
                onGrab={(event, edges) =>
                  grab(event, { onDrop, draft: (_, by) => ({ reshaping: stretched(edges, by) }) })
                }
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
