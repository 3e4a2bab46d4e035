import type { ComponentProps, PointerEvent } from 'react';
import type { Edges } from './boxes';

/** Each reaches outwards from its edge, so that even a small box can be picked up between them. */
const HANDLES: { edges: Edges; place: string }[] = [
  { edges: { x: 0, y: -1 }, place: 'inset-x-0 bottom-full h-2 cursor-ns-resize' },
  { edges: { x: 0, y: 1 }, place: 'inset-x-0 top-full h-2 cursor-ns-resize' },
  { edges: { x: -1, y: 0 }, place: 'inset-y-0 right-full w-2 cursor-ew-resize' },
  { edges: { x: 1, y: 0 }, place: 'inset-y-0 left-full w-2 cursor-ew-resize' },
];
const CORNERS: typeof HANDLES = [
  { edges: { x: -1, y: -1 }, place: 'right-full bottom-full place-items-end cursor-nwse-resize' },
  { edges: { x: 1, y: -1 }, place: 'bottom-full left-full items-end cursor-nesw-resize' },
  { edges: { x: -1, y: 1 }, place: 'top-full right-full justify-items-end cursor-nesw-resize' },
  { edges: { x: 1, y: 1 }, place: 'top-full left-full cursor-nwse-resize' },
];

const KNOB =
  'after:size-2.5 after:shrink-0 after:rounded-full after:border-2 after:border-pen after:bg-paper';

interface HandlesProps {
  /** Leaves only the corners, or the two edges across one axis. */
  only?: 'corners' | 'x' | 'y';
  onGrab: (event: PointerEvent, edges: Edges) => void;
}

/** What a pointer resizes its parent by. */
export function Handles({ only, onGrab }: HandlesProps) {
  const sides = HANDLES.filter(({ edges }) => !only || (only !== 'corners' && edges[only] !== 0));
  const corners = !only || only === 'corners' ? CORNERS : [];
  const knob = only
    ? `flex items-center justify-center before:absolute pointer-coarse:before:-inset-2.5 ${KNOB}`
    : '';
  return (
    <>
      {sides.map(({ edges, place }) => (
        <div
          key={place}
          onPointerDown={(event) => onGrab(event, edges)}
          className={`absolute ${knob} ${place}`}
        />
      ))}
      {corners.map(({ edges, place }) => (
        <div
          key={place}
          onPointerDown={(event) => onGrab(event, edges)}
          className={`absolute -m-1 grid size-5 pointer-coarse:size-8 ${KNOB} ${place}`}
        />
      ))}
    </>
  );
}

/** One point to drag, centred where its style puts it. */
export function Knob(knob: ComponentProps<'div'>) {
  return (
    <div
      {...knob}
      className={`pointer-events-auto absolute z-20 grid size-6 -translate-1/2 cursor-crosshair touch-none place-items-center pointer-coarse:size-9 ${KNOB}`}
    />
  );
}
