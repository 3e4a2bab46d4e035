import { useRef, type PointerEvent } from 'react';
import { curveThrough, type Stroke } from './autograph';
import { t } from './strings';

const SIZE = { width: 500, height: 220 };
/** A pen reports far more points than a line needs. */
const SHORTEST_STEP = 1.5;

interface PadProps {
  strokes: readonly Stroke[];
  color: string;
  onChange: (change: (strokes: readonly Stroke[]) => readonly Stroke[]) => void;
}

/** Paper to write on with a mouse, a pen or a finger. */
export function Pad({ strokes, color, onChange }: PadProps) {
  const writing = useRef<{ pointer: number; isPen: boolean }>(null);

  function pointsOf({ currentTarget, nativeEvent }: PointerEvent<SVGSVGElement>) {
    const toPad = currentTarget.getScreenCTM()?.inverse();
    // Only a secure origin is told of the moves between two frames.
    const moves = isSecureContext ? nativeEvent.getCoalescedEvents() : [];
    return (moves.length > 0 ? moves : [nativeEvent]).map(({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPad);
      return { x, y };
    });
  }

  function begin(event: PointerEvent<SVGSVGElement>) {
    const isPen = event.pointerType === 'pen';
    // A hand that rests on the screen neither writes beside the pen nor keeps it from writing.
    const wasPalm = isPen && writing.current?.isPen === false;
    if (event.button !== 0 || (writing.current && !wasPalm)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    writing.current = { pointer: event.pointerId, isPen };
    const stroke = pointsOf(event);
    onChange((strokes) => [...(wasPalm ? strokes.slice(0, -1) : strokes), stroke]);
  }

  function extend(event: PointerEvent<SVGSVGElement>) {
    if (writing.current?.pointer !== event.pointerId) return;
    const points = pointsOf(event);
    onChange((strokes) => {
      const stroke = [...(strokes.at(-1) ?? [])];
      for (const point of points) {
        const last = stroke.at(-1);
        const step = last ? Math.hypot(point.x - last.x, point.y - last.y) : Infinity;
        if (step >= SHORTEST_STEP) stroke.push(point);
      }
      return [...strokes.slice(0, -1), stroke];
    });
  }

  return (
    <svg
      role="img"
      aria-label={t('signature.pad')}
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
      onPointerDown={begin}
      onPointerMove={extend}
      onLostPointerCapture={({ pointerId }) => {
        if (writing.current?.pointer === pointerId) writing.current = null;
      }}
      className="size-full cursor-crosshair touch-none select-none"
    >
      <path d="M30 165H470" strokeDasharray="2 5" className="stroke-on-paper/60" />
      <Strokes strokes={strokes} color={color} width={3} />
    </svg>
  );
}

export function Strokes(props: { strokes: readonly Stroke[]; color: string; width: number }) {
  return (
    <path
      d={props.strokes.map(curveThrough).join('')}
      fill="none"
      stroke={props.color}
      strokeWidth={props.width}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}
