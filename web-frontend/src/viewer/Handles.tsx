import type { PointerEvent } from 'react';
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

/** What a pointer resizes its parent by. */
export function Handles({ onGrab }: { onGrab: (event: PointerEvent, edges: Edges) => void }) {
  return (
    <>
      {HANDLES.map(({ edges, place }) => (
        <div
          key={place}
          onPointerDown={(event) => onGrab(event, edges)}
          className={`absolute ${place}`}
        />
      ))}
      {CORNERS.map(({ edges, place }) => (
        <div
          key={place}
          onPointerDown={(event) => onGrab(event, edges)}
          className={`absolute -m-1 grid size-5 after:size-2.5 after:rounded-full after:border-2 after:border-pen after:bg-paper pointer-coarse:size-8 ${place}`}
        />
      ))}
    </>
  );
}
