import { t as tApp } from 'i18next';
import { useEffect, useRef, useState } from 'react';
import type { Size } from '../../preview/painters';
import type { Preview } from '../../preview/preview';
import { fit } from '../../viewer/usePainting';
import { SIDES, type Pair, type Side } from './comparison';
import { markDifferences, ONLY_IN } from './pixels';
import { t } from './strings';
import { CAPTION } from './useRows';

/** Each is compared on the page's own thread. */
const MOST_PIXELS = 3_000_000;

interface OverlayProps extends Size {
  pair: Pair;
  previews: Record<Side, Preview | null | undefined>;
}

/** Both pages in one, with the pixels that differ in colour. */
export function Overlay({ pair, previews: { old, new: fresh }, width, height }: OverlayProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [differing, setDiffering] = useState<number | 'failed'>();

  useEffect(() => {
    const wanted = new AbortController();
    const density = Math.min(
      Math.max(devicePixelRatio, 2),
      Math.sqrt(MOST_PIXELS / width / height),
    );
    const room = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
    Promise.all([
      pixelsOf(old, pair.old, room, wanted.signal),
      pixelsOf(fresh, pair.new, room, wanted.signal),
    ]).then(
      ([was, is]) => {
        if (wanted.signal.aborted || !canvas.current) return;
        setDiffering(markDifferences(was.data, is.data));
        Object.assign(canvas.current, room).getContext('2d')?.putImageData(is, 0, 0);
      },
      () => {
        if (!wanted.signal.aborted) setDiffering('failed');
      },
    );
    return () => wanted.abort();
  }, [old, fresh, pair, width, height]);

  return (
    <>
      <p className="flex gap-3 text-xs whitespace-nowrap text-muted" style={{ height: CAPTION }}>
        <span className="mr-auto font-semibold">{t('onPage', { page: pair.new ?? 0 })}</span>
        {differing === 'failed' && tApp('viewer.unavailable')}
        {differing === 0
          ? t('noPixels')
          : SIDES.map((side) => (
              <span key={side}>
                <span
                  className="mr-1 inline-block size-2 rounded-xs"
                  style={{ background: `rgb(${ONLY_IN[side].join(' ')})` }}
                />
                {t(`onlyIn.${side}`)}
              </span>
            ))}
      </p>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t('overlay', { old: pair.old ?? 0, new: pair.new ?? 0 })}
        aria-busy={differing === undefined}
        className="bg-paper shadow-paper"
        style={{ width, height }}
      />
    </>
  );
}

/** The page on white, as large as it fits. */
async function pixelsOf(
  preview: Preview | null | undefined,
  page: number | null,
  room: Size,
  signal: AbortSignal,
): Promise<ImageData> {
  const paper = new OffscreenCanvas(room.width, room.height).getContext('2d');
  if (!preview || page === null || !paper) throw new Error('The page cannot be drawn');
  const { canvas } = await preview.paint(page, (size) => fit(size, room), signal);
  paper.fillStyle = 'white';
  paper.fillRect(0, 0, room.width, room.height);
  paper.drawImage(canvas, 0, 0);
  return paper.getImageData(0, 0, room.width, room.height);
}
