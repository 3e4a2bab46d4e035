import { LoaderCircle } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../design/Button';
import { LongList } from '../../design/LongList';
import { Notice } from '../../design/Notice';
import { FailureNotice } from '../../workbench/FailureNotice';
import { useWorkbench } from '../../workbench/useWorkbench';
import { useDesk } from './Desk';
import type { Match } from '../../viewer/search/matches';
import { missedBy, type Mark } from './plan';
import { MarkRow, MatchRow } from './rows';
import { Unseen } from './Unseen';

/** All that would go: the marks, then what the search found. */
export function Findings() {
  const { t } = useTranslation();
  const { marks, matches, kept, search, current, choose, show, keep, remove } = useDesk();
  const heading = useRef<HTMLHeadingElement>(null);
  const rows: (Mark | Match)[] = [...marks, ...matches];
  const { total = 0 } = search.value ?? {};

  function onCurrent(index: number) {
    const row = rows[index];
    choose(row);
    if (row) show('page' in row ? row : row[0]);
  }

  /** The next row takes its place, and with it the keyboard's focus. */
  function removeAt(mark: Mark, index: number) {
    const next = marks[index + 1] ?? marks[index - 1];
    remove(mark);
    choose(next);
    if (index === marks.length - 1) heading.current?.focus({ preventScroll: true });
  }

  const counts = [
    marks.length > 0 && t('tools.redact.marks', { count: marks.length }),
    search.busy && t('tools.redact.searching'),
    search.value &&
      t(kept.size > 0 ? 'tools.redact.someMatches' : 'tools.redact.matches', {
        count: total,
        going: total - kept.size,
      }),
  ].filter(Boolean);

  return (
    <section aria-busy={search.busy} className="-mx-5 -mb-5 flex flex-1 flex-col border-t">
      <div className="flex min-h-10 items-center gap-2 pr-2 pl-5">
        <h2
          ref={heading}
          tabIndex={-1}
          aria-live="polite"
          className="flex-1 text-sm font-semibold outline-none"
        >
          {counts.join(' · ') || t('tools.redact.nothingYet')}
        </h2>
        {search.busy && <LoaderCircle className="mr-3 size-4 animate-spin text-muted" />}
        {matches.length > 1 && (
          <Button
            variant="quiet"
            onClick={() => keep(matches, kept.size === 0)}
            className="text-xs"
          >
            {t(kept.size === 0 ? 'tools.redact.rejectAll' : 'tools.redact.acceptAll')}
          </Button>
        )}
      </div>
      <SearchNotes />
      {rows.length > 0 ? (
        <LongList
          label={t('tools.redact.list')}
          count={rows.length}
          current={current ? rows.indexOf(current) : -1}
          onCurrent={onCurrent}
          className="border-t max-lg:max-h-80 lg:min-h-40 lg:flex-[1_1_0px]"
        >
          {(index, tabIndex) => {
            const row = rows[index];
            if (!row) return null;
            return 'page' in row ? (
              <MarkRow mark={row} tabIndex={tabIndex} onRemove={() => removeAt(row, index)} />
            ) : (
              <MatchRow match={row} tabIndex={tabIndex} />
            );
          }}
        </LongList>
      ) : (
        counts.length === 0 && (
          <p className="px-5 pb-4 text-sm text-muted">{t('tools.redact.invitation')}</p>
        )
      )}
    </section>
  );
}

/** What the list cannot show: what was not found, not listed, not on a page or not searched. */
function SearchNotes() {
  const { t } = useTranslation();
  const { search, query, matches } = useDesk();
  const saidByRun = useWorkbench(({ run }) => run.phase === 'failed');
  const { total = 0, elsewhere = [], notSearched } = search.value ?? {};
  const unlisted = total - matches.length;
  const missed = query && total > 0 && unlisted === 0 ? missedBy(matches, query) : [];
  const places = elsewhere.map((place) => t('tools.redact.place', place)).join(', ');

  return (
    <div role="status" className="space-y-1 px-3 pb-2 *:px-2.5 *:py-1.5 *:text-xs empty:p-0">
      {search.failure && !saidByRun && <FailureNotice failure={search.failure} />}
      {notSearched && <Unseen {...notSearched} />}
      {missed.length > 0 && (
        <Notice tone="warning" translate="no">
          <p className="line-clamp-3">{t('tools.redact.missed', { terms: missed.join(', ') })}</p>
        </Notice>
      )}
      {unlisted > 0 && (
        <Notice tone="info">{t('tools.redact.unlisted', { count: unlisted })}</Notice>
      )}
      {places && <Notice tone="info">{t('tools.redact.elsewhere', { places })}</Notice>}
    </div>
  );
}
