import {
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { Size } from '../preview/painters';
import type { Preview } from '../preview/preview';
import { fit, usePainting } from './usePainting';
import { ZoomContext } from './zoom';

const PADDING_PIXELS = 16;

interface PaneProps {
  /** Undefined while one is being made: the last page stays in view. Null if none is coming. */
  preview: Preview | null | undefined;
  page: number;
  label: string;
  /** Shown above the page, where there is another pane to tell it from. */
  caption?: string;
  /** Laid over the page. */
  overlay?: (size: Size) => ReactNode;
}

/** One page, as large as the viewer's zoom says. */
export function Pane({ preview, page, label, caption, overlay }: PaneProps) {
  const { t } = useTranslation();
  const zoom = use(ZoomContext);
  const scroller = useRef<HTMLDivElement>(null);
  const room = useRoom(scroller);
  const { painted, isPending } = usePainting(preview, page, room, zoom);
  useZoomAboutMiddle(scroller, zoom);
  const painting = preview === null || painted === 'failed' ? null : painted;
  const scale = painting && room ? fit(painting.size, room) * zoom : 0;

  return (
    <div className="flex min-w-0 flex-col">
      {caption && (
        <p className="truncate px-2 pt-2 text-center text-xs font-semibold text-muted">{caption}</p>
      )}
      <div
        ref={scroller}
        data-pane
        role="group"
        aria-label={label}
        aria-busy={isPending}
        tabIndex={0}
        className="grid min-h-0 flex-1 overflow-auto -outline-offset-2!"
      >
        {painting === null && (
          <p className="m-auto p-4 text-center text-sm text-muted">{t('viewer.unavailable')}</p>
        )}
        {painting && (
          <div className="m-auto" style={{ padding: PADDING_PIXELS }}>
            <div
              className="relative bg-paper shadow-paper"
              style={{ width: painting.size.width * scale, height: painting.size.height * scale }}
            >
              <div
                ref={(holder) => holder?.replaceChildren(painting.canvas)}
                className="size-full *:size-full"
              />
              {overlay?.(painting.size)}
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

/** Measured round the scroll bars, or their coming and going would resize the page. */
function useRoom(element: RefObject<HTMLElement | null>): Size | null {
  const [room, setRoom] = useState<Size | null>(null);
  useEffect(() => {
    if (!element.current) return;
    const observer = new ResizeObserver(([entry]) => {
      const [box] = entry?.borderBoxSize ?? [];
      const inside = (length = 0) => Math.max(Math.floor(length) - 2 * PADDING_PIXELS - 1, 1);
      setRoom({ width: inside(box?.inlineSize), height: inside(box?.blockSize) });
    });
    observer.observe(element.current, { box: 'border-box' });
    return () => observer.disconnect();
  }, [element]);
  return room;
}

function useZoomAboutMiddle(element: RefObject<HTMLElement | null>, zoom: number) {
  const middle = useRef({ x: 0.5, y: 0.5 });
  useLayoutEffect(() => {
    const pane = element.current;
    if (!pane) return;
    pane.scrollTo(
      middle.current.x * pane.scrollWidth - pane.clientWidth / 2,
      middle.current.y * pane.scrollHeight - pane.clientHeight / 2,
    );
    const remember = () => {
      middle.current = {
        x: (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth,
        y: (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight,
      };
    };
    pane.addEventListener('scroll', remember);
    return () => pane.removeEventListener('scroll', remember);
  }, [element, zoom]);
}
