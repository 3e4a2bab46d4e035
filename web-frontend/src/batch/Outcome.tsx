import { t as common } from 'i18next';
import { ArrowLeft, Download, RefreshCw, RotateCcw } from 'lucide-react';
import { useMemo } from 'react';
import { Button, buttonClass } from '../design/Button';
import { Notice } from '../design/Notice';
import { LOCALE } from '../i18n/locale';
import { DownloadLink } from '../result/DownloadLink';
import { ResultHeading } from '../result/ResultSummary';
import { batesLabel } from '../tools/stamps/batesRanges';
import { reportsOf } from './contents';
import { awaitsReview, type Job, type JobState } from './job';
import { StateIcon } from './JobRow';
import { isBusy } from './runSlice';
import { useBatch } from './store';
import { t } from './strings';

const STATES: JobState[] = ['succeeded', 'failed', 'canceled', 'running', 'queued'];

/** In place of the settings, once a batch has begun: how it stands, and the ways on. */
export function Outcome() {
  const batch = useBatch();
  const { jobs, steps, work, archive, retry, backToSettings, startOver } = batch;
  const busy = isBusy(batch);
  const inState = (...states: JobState[]) => jobs.filter(({ state }) => states.includes(state));
  const unfinished = inState('failed', 'canceled').map(({ id }) => id);
  const succeeded = inState('succeeded').length;
  const { numbering, ledger } = work?.bates ?? {};
  const redacts = archive?.tables.some(({ kind }) => kind === 'report');
  const tone = succeeded === jobs.length ? 'good' : succeeded > 0 ? 'doubtful' : 'bad';

  return (
    <>
      {busy || jobs.some(awaitsReview) ? (
        <h2 className="headline text-2xl">{t(busy ? 'outcome.busy' : 'outcome.review')}</h2>
      ) : (
        <ResultHeading tone={tone}>
          {t(tone === 'good' ? 'outcome.all' : 'outcome.some', { succeeded, count: jobs.length })}
        </ResultHeading>
      )}
      <div className="space-y-1 text-sm">
        <p className="text-muted">{steps.map(({ tool }) => tool.name).join(' → ')}</p>
        {numbering && ledger && ledger.next > numbering.start && (
          <p className="font-semibold wrap-anywhere tabular-nums">
            {t('bates.range', {
              first: batesLabel(numbering.start, numbering),
              last: batesLabel(ledger.next - 1, numbering),
            })}
          </p>
        )}
      </div>
      <ul aria-label={t('outcome.tally')} className="space-y-1.5 text-sm">
        {STATES.filter((state) => inState(state).length > 0).map((state) => (
          <li key={state} className="flex items-center gap-2">
            <StateIcon state={state} />
            <span className="flex-1">{t(`states.${state}`)}</span>{' '}
            <span className="font-semibold tabular-nums">
              {inState(state).length.toLocaleString(LOCALE)}
            </span>
          </li>
        ))}
      </ul>
      {redacts && <Verdicts jobs={jobs} />}
      {!busy && unfinished.length > 0 && (
        <div className="grid gap-2">
          {succeeded > 0 && (
            <p className="text-xs leading-relaxed text-muted">
              {t(numbering ? 'outcome.unnumbered' : 'outcome.leftOut', {
                count: unfinished.length,
              })}
            </p>
          )}
          <Button icon={RefreshCw} onClick={() => retry(unfinished)}>
            {t('outcome.retry', { count: unfinished.length })}
          </Button>
        </div>
      )}
      {archive?.tables.map(({ kind, file }) => (
        <DownloadLink key={kind} file={file} className={`${buttonClass({})} w-full`}>
          <Download className="size-4" />
          {t(`outcome.${kind}`)}
        </DownloadLink>
      ))}
      {redacts && <p className="text-xs leading-relaxed text-muted">{t('redact.reportApart')}</p>}
      {!busy && (
        <div className="-mx-2 -mb-2 flex justify-between">
          <Button variant="quiet" icon={ArrowLeft} onClick={backToSettings}>
            {common('result.back')}
          </Button>
          <Button variant="quiet" icon={RotateCcw} onClick={startOver}>
            {t('outcome.next')}
          </Button>
        </div>
      )}
    </>
  );
}

/** What must be known before the files are passed on. */
function Verdicts({ jobs }: { jobs: readonly Job[] }) {
  const reports = useMemo(() => jobs.filter(({ output }) => output).map(reportsOf), [jobs]);
  const unchanged = reports.filter((ofJob) => ofJob.length === 0).length;
  const doubtful = reports.filter((ofJob) =>
    ofJob.some(({ verdict }) => verdict !== 'pass'),
  ).length;
  const hasFolders = jobs.some(({ sources }) => sources[0].folder !== '');
  const verified = reports.length - unchanged - doubtful;
  return (
    <div className="space-y-2">
      {verified > 0 && <p className="text-sm">{t('redact.verified', { count: verified })}</p>}
      {hasFolders && <Notice tone="warning">{t('redact.folders')}</Notice>}
      {doubtful > 0 && (
        <Notice tone="warning">{t('redact.incomplete', { count: doubtful })}</Notice>
      )}
      {unchanged > 0 && (
        <Notice tone="warning">{t('redact.passedOn', { count: unchanged })}</Notice>
      )}
    </div>
  );
}
