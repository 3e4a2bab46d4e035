import { useEffect, useMemo, useState } from 'react';
import type { Painting, Size } from '../preview/painters';
import type { Preview } from '../preview/preview';

// The largest canvas that Safari allows.
const MAX_CANVAS_PIXELS = 4096 * 4096;

export const fit = (size: Size, room: Size) =>
  Math.min(room.width / size.width, room.height / size.height);

/** The last painting stays until the next is ready. */
export function usePainting(
  preview: Preview | null | undefined,
  page: number,
  room: Size | null,
  zoom: number,
) {
  const [last, setLast] = useState<{ of: Preview; page: number; painted: Painting | 'failed' }>();
  useEffect(() => {
    if (!preview || !room) return;
    const wanted = new AbortController();
    const show = (painted: Painting | 'failed') => {
      if (!wanted.signal.aborted) setLast({ of: preview, page, painted });
    };
    const scaleFor = (size: Size) =>
      Math.min(
        fit(size, room) * zoom * Math.max(devicePixelRatio, 2),
        Math.sqrt(MAX_CANVAS_PIXELS / (size.width * size.height)),
      );
    preview.paint(page, scaleFor, wanted.signal).then(show, () => show('failed'));
    return () => wanted.abort();
  }, [preview, page, room, zoom]);
  const isCurrent = last?.of === preview && last?.page === page;
  return { painted: last?.painted, of: last?.of, isPending: Boolean(preview) && !isCurrent };
}

/** At this width in pixels, however high that makes it. */
export function usePaintingAcross(preview: Preview | undefined, page: number, width: number) {
  const room = useMemo(() => ({ width, height: Infinity }), [width]);
  return usePainting(preview, page, room, 1);
}
