import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { fromPoints, UNITS, useUnit } from '../../controls/units';
import type { Size } from '../../preview/painters';
import { ARROWS } from '../../viewer/boxes';
import type { Point } from '../../viewer/geometry';
import {
  drawn,
  isCropped,
  largest,
  moved,
  resized,
  SIDES,
  type Margins,
  type Side,
} from './margins';

const EDGE_PLACES: Record<Side, string> = {
  top: 'inset-x-3 -top-3 h-6 cursor-ns-resize after:h-1.5 after:w-6',
  bottom: 'inset-x-3 -bottom-3 h-6 cursor-ns-resize after:h-1.5 after:w-6',
  left: 'inset-y-3 -left-3 w-6 cursor-ew-resize after:h-6 after:w-1.5',
  right: 'inset-y-3 -right-3 w-6 cursor-ew-resize after:h-6 after:w-1.5',
};
const CORNERS: { sides: Side[]; place: string }[] = [
  { sides: ['top', 'left'], place: '-top-3 -left-3 cursor-nwse-resize' },
  { sides: ['top', 'right'], place: '-top-3 -right-3 cursor-nesw-resize' },
  { sides: ['bottom', 'left'], place: '-bottom-3 -left-3 cursor-nesw-resize' },
  { sides: ['bottom', 'right'], place: '-right-3 -bottom-3 cursor-nwse-resize' },
];
const grip =
  'absolute grid touch-none place-items-center rounded-md after:rounded-full after:bg-accent after:ring-2 after:ring-surface';

const STEPS_WITH_SHIFT = 10;

interface CropFrameProps {
  page: Size;
  margins: Margins;
  onChange: (margins: Margins) => void;
}

/** The rectangle that is kept, laid over its page. Each edge is a slider for the keyboard. */
export function CropFrame({ page, margins, onChange }: CropFrameProps) {
  const { t } = useTranslation();
  const unit = useUnit();
  const sheet = useRef<HTMLDivElement>(null);
  const follow = useRef<(pointer: Point) => Margins | null>(null);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = sheet.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = page.width / box.width;
    return { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
  }

  function grab(event: PointerEvent, drag: (by: Point, from: Point, to: Point) => Margins | null) {
    if (event.button !== 0) return;
    event.stopPropagation();
    sheet.current?.setPointerCapture(event.pointerId);
    const from = pointOf(event);
    follow.current = (to) => drag({ x: to.x - from.x, y: to.y - from.y }, from, to);
  }

  function nudge(event: KeyboardEvent, shift: (by: Point) => Margins) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const step = UNITS[unit].step * UNITS[unit].points * (event.shiftKey ? STEPS_WITH_SHIFT : 1);
    onChange(shift({ x: arrow.x * step, y: arrow.y * step }));
  }

  const share = (length: number, of: number) => `${Math.min(Math.max(length / of, 0), 1) * 100}%`;
  const inset = {
    top: share(margins.top, page.height),
    bottom: share(margins.bottom, page.height),
    left: share(margins.left, page.width),
    right: share(margins.right, page.width),
  };

  return (
    <div
      ref={sheet}
      onPointerDown={(event) => grab(event, (_, from, to) => drawn(from, to, page))}
      onPointerMove={(event) => {
        const next = follow.current?.(pointOf(event));
        if (next) onChange(next);
      }}
      onLostPointerCapture={() => (follow.current = null)}
      className="absolute inset-0 cursor-crosshair select-none"
    >
      <div className="absolute inset-0 overflow-hidden">
        <div style={inset} className="absolute ring-[200vmax] ring-terminal/45" />
      </div>
      <div
        role="group"
        aria-label={t('tools.crop.frame')}
        tabIndex={0}
        style={inset}
        onPointerDown={(event) => {
          if (isCropped(margins)) grab(event, (by) => moved(margins, by));
        }}
        onKeyDown={(event) => nudge(event, (by) => moved(margins, by))}
        className={`absolute ring ring-accent ${isCropped(margins) ? 'cursor-move' : ''}`}
      >
        {SIDES.map((side) => (
          <div
            key={side}
            role="slider"
            tabIndex={0}
            aria-label={t(`tools.crop.edge.${side}`)}
            aria-orientation={side === 'top' || side === 'bottom' ? 'vertical' : 'horizontal'}
            aria-valuemin={0}
            aria-valuemax={fromPoints(largest(margins, side, page), unit)}
            aria-valuenow={fromPoints(margins[side], unit)}
            aria-valuetext={t(`controls.units.${unit}.length`, {
              length: fromPoints(margins[side], unit),
            })}
            onPointerDown={(event) => grab(event, (by) => resized(margins, [side], by, page))}
            onKeyDown={(event) => nudge(event, (by) => resized(margins, [side], by, page))}
            className={`${grip} ${EDGE_PLACES[side]}`}
          />
        ))}
        {CORNERS.map(({ sides, place }) => (
          <div
            key={place}
            onPointerDown={(event) => grab(event, (by) => resized(margins, sides, by, page))}
            className={`${grip} size-6 after:size-2.5 ${place}`}
          />
        ))}
      </div>
    </div>
  );
}
