import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';

const ROW_PIXELS = 56;
const ROWS_IN_A_PAGE = 10;

interface LongListProps {
  label: string;
  count: number;
  /** The row that is marked, or -1. Tab stops at it, or else at the first. */
  current: number;
  onCurrent: (index: number) => void;
  /** Each of a row's controls takes `tabIndex`. */
  children: (index: number, tabIndex: number) => ReactNode;
  /** Where rows have a state of their own, and can move. */
  keyOf?: (index: number) => number;
  className?: string;
}

/** Thousands of rows, of which only those in view exist. Arrows go from row to row. */
export function LongList(props: LongListProps) {
  const { label, count, current, onCurrent, children, keyOf, className } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const stop = Math.max(current, 0);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const rows = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 4,
    // The row with the keyboard's focus must outlast a scroll.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), stop])].sort((a, b) => a - b),
  });

  useEffect(() => {
    if (current >= 0) rows.scrollToIndex(current);
    const list = scroller.current;
    const row = list?.querySelector(`[data-index="${current}"]`);
    const focused = document.activeElement;
    if (list?.contains(focused) && !row?.contains(focused)) {
      row?.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    }
  }, [rows, current]);

  function onKeyDown(event: KeyboardEvent) {
    const targets: Partial<Record<string, number>> = {
      ArrowUp: stop - 1,
      ArrowDown: stop + 1,
      PageUp: stop - ROWS_IN_A_PAGE,
      PageDown: stop + ROWS_IN_A_PAGE,
      Home: 0,
      End: count - 1,
    };
    const target = targets[event.key];
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
    if (target === undefined || isTyping) return;
    event.preventDefault();
    onCurrent(Math.max(Math.min(target, count - 1), 0));
  }

  return (
    <div ref={scroller} onKeyDown={onKeyDown} className={`overflow-y-auto ${className ?? ''}`}>
      <ul aria-label={label} className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={keyOf?.(index) ?? index}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={count}
            aria-current={index === current}
            onFocus={() => {
              if (index !== current) onCurrent(index);
            }}
            className="absolute inset-x-0 flex border-b **:-outline-offset-2! hover:bg-ink/3 aria-[current=true]:bg-accent-soft"
            style={{ top: start }}
          >
            {children(index, index === stop ? 0 : -1)}
          </li>
        ))}
      </ul>
    </div>
  );
}
