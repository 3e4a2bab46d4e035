import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { GAP, Stack, type Spot } from '../../viewer/stack';
import { differsByEye, type Pair } from './comparison';

export const VIEWS = ['both', 'old', 'new', 'overlay'] as const;
export type View = (typeof VIEWS)[number];

/** In pixels: the line above each row's pages, and the room between the two. */
export const CAPTION = 26;
export const GUTTER = 8;

/** Until the user chooses a view, pages that have no text to compare are overlaid. */
export function viewOf(pair: Pair, chosen: View | undefined): View {
  if (chosen === 'overlay' && (pair.old === null || pair.new === null)) return 'both';
  return chosen ?? (differsByEye(pair) ? 'overlay' : 'both');
}

export const pageWidthIn = (view: View, rowWidth: number) =>
  view === 'both' ? (rowWidth - GUTTER) / 2 : rowWidth;

/** The pairs of pages as rows of one scroll, so that the two versions cannot drift apart. */
export function useRows(pairs: readonly Pair[], view: View | undefined, zoom: number) {
  const [scroller, attach] = useState<HTMLElement | null>(null);
  const [room, setRoom] = useState(0);
  const [range, setRange] = useState({ first: 1, middle: 1, last: 1 });
  /** What stays in the middle of the view, however the rows round it change. */
  const anchor = useRef<Spot>(null);

  const stack = useMemo(() => {
    const width = Math.max(room * zoom, 2 * GUTTER);
    return new Stack(pairs.length, width, room, (row) => {
      const pair = pairs[row - 1];
      const page = pair ? (pageWidthIn(viewOf(pair, view), width) * pair.height) / pair.width : 0;
      return { width, height: CAPTION + page };
    });
  }, [pairs, view, room, zoom]);

  useEffect(() => {
    if (!scroller) return;
    const observer = new ResizeObserver(() => setRoom(Math.max(scroller.clientWidth - 2 * GAP, 0)));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [scroller]);

  useLayoutEffect(() => {
    if (!scroller || room === 0) return;
    if (anchor.current) centre(scroller, stack, anchor.current);
    const follow = () => {
      const { scrollLeft, scrollTop: top, clientWidth, clientHeight: height } = scroller;
      const middle = stack.spotAt({ x: scrollLeft + clientWidth / 2, y: top + height / 2 });
      anchor.current = top === 0 ? { ...middle, page: 1, y: 0 } : middle;
      setRange({
        first: stack.pageAt(top - height / 2),
        middle: anchor.current.page,
        last: stack.pageAt(top + height * 1.5),
      });
    };
    follow();
    scroller.addEventListener('scroll', follow);
    return () => scroller.removeEventListener('scroll', follow);
  }, [scroller, stack, room]);

  const { first, middle, last } = range;
  return {
    attach,
    stack,
    isReady: room > 0,
    middle,
    near: Array.from({ length: last - first + 1 }, (_, index) => first + index),
    bring: (spot: Spot) => scroller && centre(scroller, stack, spot),
  };
}

function centre(view: HTMLElement, stack: Stack, spot: Spot): void {
  const { x, y } = stack.pointOf(spot);
  view.scrollTo(x - view.clientWidth / 2, y - view.clientHeight / 2);
}
