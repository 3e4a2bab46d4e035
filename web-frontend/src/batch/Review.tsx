import { t as common } from 'i18next';
import { FileText } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../design/Button';
import { LongList } from '../design/LongList';
import { Notice } from '../design/Notice';
import { Verbatim } from '../design/Verbatim';
import { formatPages } from '../pages/pageRanges';
import { notSparing, sparedBy, sparing } from '../tools/redact/matches';
import { missedBy, queryOf, type RedactSettings } from '../tools/redact/plan';
import { MatchLine } from '../tools/redact/rows';
import type { Match } from '../viewer/search/matches';
import { awaitsReview, nameOf, type Job, type Review as Found } from './job';
import { ReviewedPage } from './ReviewedPage';
import { useBatch } from './store';
import { t } from './strings';

interface Reviewed {
  job: Job;
  review: Found;
  kept: ReadonlySet<Match>;
}

/** A file's heading, or one of its matches. */
type Row = Reviewed & { match?: Match };

function keep({ job, review }: Reviewed, matches: readonly Match[], stays: boolean): void {
  const spared = (stays ? sparing : notSparing)(review.spared, matches);
  useBatch.getState().update(job.id, { review: { ...review, spared } });
}

/** Every match in every file, in one list, to be accepted or rejected. */
export function Review() {
  const jobs = useBatch((batch) => batch.jobs);
  const heading = useRef<HTMLHeadingElement>(null);
  const [current, setCurrent] = useState(-1);
  const files = useMemo(
    () =>
      jobs.filter(awaitsReview).flatMap(({ review, ...job }): Reviewed[] => {
        if (!review) return [];
        return [{ job, review, kept: new Set(review.matches.filter(sparedBy(review.spared))) }];
      }),
    [jobs],
  );
  const rows = useMemo(
    () =>
      files.flatMap((file): Row[] => [
        file,
        ...file.review.matches.map((match) => ({ ...file, match })),
      ]),
    [files],
  );
  const total = files.reduce((sum, { review }) => sum + review.total, 0);
  const kept = files.reduce((sum, file) => sum + file.kept.size, 0);
  const shown = rows[current] ?? rows.find(({ match }) => match) ?? rows[0];

  useEffect(() => heading.current?.focus(), []);

  return (
    <section className="overflow-hidden card">
      <div className="flex min-h-12 items-center gap-2 border-b pr-2 pl-5">
        <h2
          ref={heading}
          tabIndex={-1}
          aria-live="polite"
          className="flex-1 text-sm font-semibold outline-none"
        >
          {common(kept > 0 ? 'tools.redact.someMatches' : 'tools.redact.matches', {
            count: total,
            going: total - kept,
          })}
          {' · '}
          {t('redact.searched', { count: files.length })}
        </h2>
        {rows.length > files.length && (
          <Button
            variant="quiet"
            onClick={() => files.forEach((file) => keep(file, file.review.matches, kept === 0))}
          >
            {common(kept === 0 ? 'tools.redact.rejectAll' : 'tools.redact.acceptAll')}
          </Button>
        )}
      </div>
      <Missed />
      <div className="grid grid-cols-1 md:grid-cols-2">
        <LongList
          label={t('redact.list')}
          count={rows.length}
          current={current}
          onCurrent={setCurrent}
          className="max-h-96 md:h-[max(100dvh-19rem,24rem)] md:max-h-none md:border-r"
        >
          {(index, tabIndex) => {
            const row = rows[index];
            if (!row?.match) return row && <FileHeading {...row} tabIndex={tabIndex} />;
            const { match } = row;
            const stays = row.kept.has(match);
            return (
              <MatchLine
                {...{ match, stays, tabIndex }}
                onToggle={() => keep(row, [match], !stays)}
                onShow={() => setCurrent(index)}
              />
            );
          }}
        </LongList>
        {shown && (
          <ReviewedPage
            key={shown.job.id}
            source={shown.job.sources[0]}
            matches={shown.review.matches}
            kept={shown.kept}
            current={shown.match}
          />
        )}
      </div>
    </section>
  );
}

/** Most likely misspelt. */
function Missed() {
  const jobs = useBatch((batch) => batch.jobs);
  const step = useBatch(({ steps }) => steps[0]);
  const query = step && queryOf(step.settings as RedactSettings);
  const missed = query
    ? missedBy(
        jobs.flatMap(({ review }) => review?.matches ?? []),
        query,
      )
    : [];
  if (missed.length === 0) return null;
  return (
    <Notice tone="warning" translate="no" className="rounded-none! border-b">
      <p className="line-clamp-3">{t('redact.missed', { terms: missed.join(', ') })}</p>
    </Notice>
  );
}

/** With what the list cannot show: what was not listed, not on a page or not searched. */
function FileHeading({ tabIndex, ...file }: Reviewed & { tabIndex: number }) {
  const { job, review, kept } = file;
  const { matches, total, elsewhere, notSearched } = review;
  const name = nameOf(job);
  const places = elsewhere.map((place) => common('tools.redact.place', place)).join(', ');
  const unseen = (['picturePages', 'unreadableTextPages'] as const)
    .filter((kind) => notSearched[kind].length > 0)
    .map((kind) =>
      common(`tools.redact.unseen.${kind}`, {
        count: notSearched[kind].length,
        pages: formatPages(notSearched[kind]),
      }),
    );
  const warnings = [total === kept.size && !places && t('redact.willPassOn'), ...unseen];
  const notes = [
    total > matches.length && common('tools.redact.unlisted', { count: total - matches.length }),
    places && common('tools.redact.elsewhere', { places }),
  ];
  return (
    <div className="flex min-w-0 flex-1 bg-sunken py-2.5 pr-4 text-xs/4.5">
      <div className="w-13 shrink-0 pt-0.5 pl-5">
        {matches.length > 0 ? (
          <input
            ref={(box) => {
              if (box) box.indeterminate = kept.size > 0 && kept.size < matches.length;
            }}
            type="checkbox"
            aria-label={t('redact.allIn', { name })}
            tabIndex={tabIndex}
            checked={kept.size === 0}
            onChange={() => keep(file, matches, kept.size === 0)}
            className="size-4 accent-accent outline-offset-2!"
          />
        ) : (
          <FileText className="size-4 text-muted" />
        )}
      </div>
      <div tabIndex={matches.length > 0 ? undefined : tabIndex} className="min-w-0 flex-1">
        <h3 className="text-sm font-semibold wrap-anywhere">
          <Verbatim>{name}</Verbatim>
        </h3>
        <p className="text-caution">{warnings.filter(Boolean).join(' ')}</p>
        <p className="text-muted">{notes.filter(Boolean).join(' ')}</p>
      </div>
    </div>
  );
}
