import { useEffect, useEffectEvent } from 'react';
import type { Reading } from './useReader';

/** A notch of a mouse wheel is about 100, and a touchpad's pinch sends many small ones. */
const TRAVEL_PER_STEP = 40;

/** Ctrl with the wheel, which is also what a pinch on a touchpad sends, zooms the pages alone. */
export function useWheelZoom({ scroller, zoomBy }: Reading): void {
  const step = useEffectEvent(zoomBy);
  useEffect(() => {
    let travel = 0;
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      travel += event.deltaY;
      if (Math.abs(travel) < TRAVEL_PER_STEP) return;
      step(travel < 0 ? 1 : -1);
      travel = 0;
    };
    scroller?.addEventListener('wheel', onWheel, { passive: false });
    return () => scroller?.removeEventListener('wheel', onWheel);
  }, [scroller]);
}
