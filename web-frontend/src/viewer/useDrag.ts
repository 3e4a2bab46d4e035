import { useRef, useState, type PointerEvent } from 'react';
import type { Size } from '../preview/painters';
import type { Point } from './geometry';

/** A pointer that has moved by fewer pixels has only clicked. */
const CLICK_PIXELS = 4;

export interface Gesture<Draft> {
  /** What the drag would make if it ended here. */
  draft: (to: Point, by: Point) => Draft;
  onDrop: (draft: Draft) => void;
  onClick?: () => void;
}

/** Follows a pointer over a sheet, in the sheet's points. `layer` is for the element covering it. */
export function useDrag<Draft>(sheet: Size) {
  const element = useRef<HTMLDivElement>(null);
  const held = useRef<Gesture<Draft> & { from: Point; pixel: Point; pointer: number }>(null);
  const [draft, setDraft] = useState<Draft>();

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = element.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: ((clientX - box.x) * sheet.width) / box.width,
      y: ((clientY - box.y) * sheet.height) / box.height,
    };
  }

  function draftAt(event: PointerEvent): Draft | undefined {
    if (held.current?.pointer !== event.pointerId) return undefined;
    const { from, pixel } = held.current;
    const moved = Math.hypot(event.clientX - pixel.x, event.clientY - pixel.y);
    if (draft === undefined && moved < CLICK_PIXELS) return undefined;
    const to = pointOf(event);
    return held.current.draft(to, { x: to.x - from.x, y: to.y - from.y });
  }

  function end() {
    held.current = null;
    setDraft(undefined);
  }

  return {
    draft,
    pointOf,
    grab: (event: PointerEvent, gesture: Gesture<Draft>) => {
      event.stopPropagation();
      // A second finger makes it a pinch.
      end();
      if (event.button !== 0 || !event.isPrimary) return;
      element.current?.setPointerCapture(event.pointerId);
      const pixel = { x: event.clientX, y: event.clientY };
      held.current = { ...gesture, from: pointOf(event), pixel, pointer: event.pointerId };
    },
    layer: {
      ref: element,
      onPointerMove: (event: PointerEvent) => setDraft(draftAt(event)),
      onPointerUp: (event: PointerEvent) => {
        const last = draftAt(event);
        if (last === undefined) held.current?.onClick?.();
        else held.current?.onDrop(last);
        end();
      },
      onPointerCancel: end,
    },
  };
}
