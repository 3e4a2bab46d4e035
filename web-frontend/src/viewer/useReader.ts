import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { span } from '../pages/pageRanges';
import type { Preview } from '../preview/preview';
import { centreOf, clamp, type Point, type Region } from './geometry';
import { onSheet, sheetOf, type Sheet } from './sheet';
import { GAP, Stack, type Spot } from './stack';
import { READER_ZOOMS } from './zoom';

/** Until the first page's size is known. */
const LETTER = { width: 612, height: 792 };
const MIDDLE = { x: 0.5, y: 0.5 };
/** Something this close to the edge of the view, in pixels, is not yet in view. */
const MARGIN = 24;

export type Reading = ReturnType<typeof useReader>;

/**
 * Where a `Reader` is scrolled to, and the ways to move it. A page's size is learnt when it comes
 * near; until then it is taken to be the first page's.
 */
export function useReader(preview: Preview) {
  const count = preview.pageCount;
  const [scroller, attach] = useState<HTMLElement | null>(null);
  const [room, setRoom] = useState(0);
  const [zoom, setZoom] = useState(1);
  const [sheets, setSheets] = useState<ReadonlyMap<number, Sheet>>(new Map());
  const [position, setPosition] = useState(1);
  const [first, setFirst] = useState(1);
  const [last, setLast] = useState(1);
  /** This spot stays at these shares of the view, however the pages round it change. */
  const anchor = useRef<{ spot: Spot; at: Point }>(null);

  const stack = useMemo(
    () =>
      new Stack(count, room * zoom, room, (page) => sheets.get(page) ?? sheets.get(1) ?? LETTER),
    [count, room, zoom, sheets],
  );
  const current = useRef(stack);

  useEffect(() => {
    if (!scroller) return;
    const observer = new ResizeObserver(() => setRoom(Math.max(scroller.clientWidth - 2 * GAP, 1)));
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [scroller]);

  useEffect(() => {
    for (const page of span(first, last)) {
      sheetOf(preview, page).then(
        (sheet) =>
          setSheets((known) => (known.has(page) ? known : new Map(known).set(page, sheet))),
        // The page says so itself when it cannot be painted.
        () => undefined,
      );
    }
  }, [preview, first, last]);

  useLayoutEffect(() => {
    current.current = stack;
    if (!scroller || stack.width === 0) return;
    if (anchor.current) scrollTo(scroller, stack, anchor.current.spot, anchor.current.at);
    const follow = () => {
      const { scrollTop: top, clientHeight: height } = scroller;
      const atStart = top === 0;
      const at = atStart ? { x: 0.5, y: 0 } : MIDDLE;
      anchor.current = { spot: stack.spotAt(pointInView(scroller, at)), at };
      setFirst(stack.pageAt(top - height / 2));
      setLast(stack.pageAt(top + height * 1.5));
      setPosition((page) => {
        const place = stack.placeOf(page);
        const isWhole = place.top >= top && place.top + place.height <= top + height;
        return isWhole ? page : stack.pageAt(top + height / 2);
      });
    };
    follow();
    scroller.addEventListener('scroll', follow);
    return () => scroller.removeEventListener('scroll', follow);
  }, [scroller, stack]);

  function bring(spot: Spot, at: Point) {
    anchor.current = { spot, at };
    setPosition(spot.page);
    if (scroller) scrollTo(scroller, current.current, spot, at);
  }

  return {
    preview,
    scroller,
    attach,
    stack,
    sheets,
    /** The pages in view or about to be. */
    near: span(first, last),
    zoom,
    setZoom,
    zoomBy: (steps: number) => setZoom(READER_ZOOMS[READER_ZOOMS.indexOf(zoom) + steps] ?? zoom),
    steps: {
      count,
      position,
      onPosition: (wanted: number) => {
        const page = clamp(wanted, 1, count);
        bring({ page, x: 0.5, y: -GAP / stack.placeOf(page).height }, { x: 0.5, y: 0 });
      },
    },

    focus: (options?: FocusOptions) => scroller?.focus({ preventScroll: true, ...options }),

    /** On a phone the pages are out of sight of the list that leads to them. */
    comeIntoView: () => {
      if (scroller && scroller.getBoundingClientRect().top < 0) scroller.scrollIntoView();
    },

    /** Brings a region to the middle of the view, unless it is in view already. */
    reveal: async (region: Region) => {
      const sheet = await sheetOf(preview, region.page);
      const shown = onSheet(sheet, region);
      const spotOf = ({ x, y }: Point) => ({
        page: sheet.page,
        x: clamp(x / sheet.width, 0, 1),
        y: clamp(y / sheet.height, 0, 1),
      });
      const corners = [shown, { x: shown.x + shown.width, y: shown.y + shown.height }];
      const points = corners.map((corner) => current.current.pointOf(spotOf(corner)));
      if (scroller && points.every((point) => isInView(scroller, point))) return;
      setSheets((known) => new Map(known).set(sheet.page, known.get(sheet.page) ?? sheet));
      bring(spotOf(centreOf(shown)), MIDDLE);
    },

    /** What stands at these shares of the view, or is nearest to them on the current page. */
    placeAt: (at: Point): { sheet: Sheet; point: Point } | undefined => {
      const sheet = sheets.get(position);
      if (!scroller || !sheet) return undefined;
      const { x, y } = pointInView(scroller, at);
      const { left, top, width } = stack.placeOf(position);
      const scale = sheet.width / width;
      const point = {
        x: clamp((x - left) * scale, 0, sheet.width),
        y: clamp((y - top) * scale, 0, sheet.height),
      };
      return { sheet, point };
    },
  };
}

function pointInView(view: HTMLElement, at: Point): Point {
  return {
    x: view.scrollLeft + at.x * view.clientWidth,
    y: view.scrollTop + at.y * view.clientHeight,
  };
}

function isInView(view: HTMLElement, { x, y }: Point): boolean {
  const [left, top] = [x - view.scrollLeft, y - view.scrollTop];
  return (
    left >= 0 && left <= view.clientWidth && top >= MARGIN && top <= view.clientHeight - MARGIN
  );
}

function scrollTo(view: HTMLElement, stack: Stack, spot: Spot, at: Point): void {
  const [wanted, now] = [stack.pointOf(spot), pointInView(view, at)];
  const [dx, dy] = [wanted.x - now.x, wanted.y - now.y];
  // Scrolling by nothing would still stop a fling.
  if (Math.hypot(dx, dy) >= 1) view.scrollBy(dx, dy);
}
