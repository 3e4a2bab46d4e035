import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { Globe } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bookmark } from './outline';

const ROW_PIXELS = 36;
const INDENT_PIXELS = 16;
const DEEPEST_INDENT = 8;
const ROWS_BY_KEY: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

const field =
  'h-8 min-w-0 rounded-md border border-transparent px-2 placeholder:text-muted hover:border-line-strong focus-visible:bg-surface focus-visible:-outline-offset-1 disabled:line-through disabled:opacity-50 aria-invalid:border-danger sm:text-sm';

export interface Cursor {
  at: number;
  takesFocus: boolean;
}

interface OutlineRowsProps {
  outline: readonly Bookmark[];
  pageCount: number;
  cursor: Cursor;
  onCursor: (at: number, takesFocus: boolean) => void;
  onType: (at: number, bookmark: Bookmark) => void;
}

/** Only the rows in view exist. Tab stops at the current one, and arrows go from title to title. */
export function OutlineRows({ outline, pageCount, cursor, onCursor, onType }: OutlineRowsProps) {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const currentTitle = useRef<HTMLInputElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the build has no React Compiler
  const rows = useVirtualizer({
    count: outline.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.min(cursor.at, range.count - 1)])].sort(
        (a, b) => a - b,
      ),
    overscan: 8,
  });

  useEffect(() => {
    rows.scrollToIndex(cursor.at);
    if (!cursor.takesFocus) return;
    currentTitle.current?.focus();
    currentTitle.current?.select();
  }, [rows, cursor]);

  return (
    <div ref={scroller} className="max-h-[clamp(22rem,100dvh-24rem,52rem)] overflow-y-auto p-1.5">
      <ol className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const bookmark = outline[index];
          if (!bookmark) return null;
          const { title, level, page, uri } = bookmark;
          const isCurrent = index === cursor.at;
          return (
            <li
              key={index}
              aria-current={isCurrent}
              aria-level={level}
              aria-posinset={index + 1}
              aria-setsize={outline.length}
              onFocus={() => isCurrent || onCursor(index, false)}
              style={{
                top: start,
                height: ROW_PIXELS,
                paddingLeft: Math.min(level - 1, DEEPEST_INDENT) * INDENT_PIXELS,
              }}
              className="absolute inset-x-0 flex items-center gap-1 rounded-lg aria-[current=true]:bg-accent-soft"
            >
              <input
                ref={isCurrent ? currentTitle : undefined}
                dir="auto"
                tabIndex={isCurrent ? 0 : -1}
                aria-label={t('tools.bookmarks.titleOf', { number: index + 1 })}
                value={title}
                onChange={({ target }) => onType(index, { ...bookmark, title: target.value })}
                onKeyDown={(event) => {
                  const by = ROWS_BY_KEY[event.key];
                  if (!by || !outline[index + by] || event.nativeEvent.isComposing) return;
                  event.preventDefault();
                  onCursor(index + by, true);
                }}
                className={`${field} flex-1 text-ellipsis ${level === 1 ? 'font-medium' : ''}`}
              />
              {uri ? (
                <span title={uri} className="px-2 text-muted">
                  <Globe role="img" aria-label={uri} className="size-4" />
                </span>
              ) : (
                <input
                  type="number"
                  min={1}
                  max={pageCount}
                  tabIndex={isCurrent ? 0 : -1}
                  aria-label={t('tools.bookmarks.pageOf', { number: index + 1 })}
                  aria-invalid={typeof page === 'number' && (page < 1 || page > pageCount)}
                  placeholder={t('tools.bookmarks.page')}
                  value={page ?? ''}
                  onChange={({ target }) =>
                    onType(index, { ...bookmark, page: target.value ? target.valueAsNumber : null })
                  }
                  className={`${field} w-16 text-right tabular-nums`}
                />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
