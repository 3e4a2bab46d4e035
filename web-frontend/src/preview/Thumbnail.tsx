import { EyeOff } from 'lucide-react';
import { useEffect, useRef, useState, type RefObject } from 'react';
import type { Size } from './painters';
import type { Picture, Preview } from './preview';

const A4_ASPECT = 210 / 297;
// A page that only flies past during a scroll is never drawn.
const SETTLE_MILLIS = 80;

interface ThumbnailProps {
  preview: Preview | null;
  page: number;
  /** Clockwise degrees, on top of the page's own. */
  turn?: number;
  /** Says that no picture is coming. */
  unavailable?: boolean;
  onDrawn?: (size: Size) => void;
}

/** A page, fitted into a square so that it can be turned in place. */
export function Thumbnail({ preview, page, turn = 0, unavailable, onDrawn }: ThumbnailProps) {
  const frame = useRef<HTMLDivElement>(null);
  const picture = usePicture(preview, page, frame);
  const aspect = typeof picture === 'object' ? picture.size.width / picture.size.height : A4_ASPECT;
  return (
    <div ref={frame} className="grid aspect-square w-full place-items-center">
      <div
        className={`grid place-items-center overflow-hidden rounded-xs bg-paper shadow-paper transition-[rotate,opacity] duration-200 ${preview && !picture ? 'opacity-40' : ''}`}
        style={{
          width: `${100 * Math.min(aspect, 1)}%`,
          aspectRatio: aspect,
          rotate: `${turn}deg`,
        }}
      >
        {typeof picture === 'object' && (
          <img
            src={picture.url}
            alt=""
            draggable={false}
            onLoad={() => onDrawn?.(picture.size)}
            className="size-full"
          />
        )}
        {(unavailable === true || picture === 'failed') && (
          <EyeOff className="size-5 text-on-paper" />
        )}
      </div>
    </div>
  );
}

/** Draws the page once `frame` has come to rest near the viewport. */
function usePicture(preview: Preview | null, page: number, frame: RefObject<Element | null>) {
  const [drawn, setDrawn] = useState<{ of: Preview; page: number; as: Picture | 'failed' }>();

  useEffect(() => {
    if (!preview || !frame.current) return;
    const wanted = new AbortController();
    const show = (as: Picture | 'failed') => {
      if (!wanted.signal.aborted) setDrawn({ of: preview, page, as });
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        clearTimeout(timer);
        const entry = entries.at(-1);
        if (!entry?.isIntersecting) return;
        timer = setTimeout(() => {
          observer.disconnect();
          preview
            .picture(page, wanted.signal, readingOrder(entry))
            .then(show, () => show('failed'));
        }, SETTLE_MILLIS);
      },
      { rootMargin: '400px' },
    );
    observer.observe(frame.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      wanted.abort();
    };
  }, [preview, page, frame]);

  return drawn?.of === preview && drawn.page === page ? drawn.as : preview?.cached(page);
}

/** From the viewport's top left onwards, and what has scrolled out above it last. */
function readingOrder({ boundingClientRect: box }: IntersectionObserverEntry): number {
  return (box.bottom > 0 ? box.bottom : innerHeight - box.top) + box.left / innerWidth;
}
