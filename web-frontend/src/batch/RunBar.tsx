import { t as common } from 'i18next';
import { CloudUpload, Download } from 'lucide-react';
import { useId } from 'react';
import { Button, buttonClass } from '../design/Button';
import { ProgressBar } from '../design/ProgressBar';
import { DownloadLink } from '../result/DownloadLink';
import { BeforeUpload } from '../server/notices';
import { FailureNotice } from '../workbench/FailureNotice';
import { runBarClass } from '../workbench/RunControls';
import { awaitsReview } from './job';
import { isBusy, lackOfBatch } from './runSlice';
import { useBatch, type Batch } from './store';
import { t } from './strings';
import { useBatchProspect } from './useBatchProspect';
import { isReviewed } from './work';

/** The one thing to do next: run, cancel, or download. */
export function RunBar() {
  const hintId = useId();
  const batch = useBatch();
  const prospect = useBatchProspect();
  const { work, jobs, archive } = batch;
  const busy = isBusy(batch);
  const queued = jobs.filter(({ state }) => state === 'queued').length;
  const lack = work ? undefined : lackOfBatch(batch);
  const zip = archive?.zip;
  const offersRun = !work || busy || queued > 0;
  if (!offersRun && !archive) return null;

  return (
    <div className={runBarClass}>
      {offersRun && !busy && <BeforeUpload prospect={prospect} />}
      {offersRun && (
        <Button
          variant="primary"
          size="large"
          data-testid="run"
          icon={prospect.location === 'server' ? CloudUpload : undefined}
          disabled={lack !== undefined || !prospect.isClear}
          // Not `disabled`, which would drop the keyboard's focus as the run starts.
          aria-disabled={busy || undefined}
          aria-describedby={hintId}
          onClick={busy ? undefined : batch.start}
          className="aria-disabled:cursor-progress"
        >
          {busy ? common('run.working') : labelOf(batch, queued)}
        </Button>
      )}
      {busy && <Running {...batch} />}
      {archive && !zip && (
        <Button size="large" disabled>
          {t('run.zipping')}
        </Button>
      )}
      {zip && 'file' in zip && (
        <DownloadLink
          file={zip.file}
          data-testid="download"
          className={buttonClass({ variant: offersRun ? 'secondary' : 'primary', size: 'large' })}
        >
          <Download className="size-5" />
          {t('run.download', { size: zip.file.size })}
        </DownloadLink>
      )}
      {zip && !('file' in zip) && (
        <>
          <FailureNotice failure={zip} />
          <p className="text-xs text-muted">{t('run.noZip')}</p>
          <Button onClick={() => batch.retry([])}>{t('run.zipAgain')}</Button>
        </>
      )}
      <p id={hintId} role="status" className={lack ? 'text-center text-xs text-muted' : 'sr-only'}>
        {lack && common(`run.missing.${lack}`)}
      </p>
    </div>
  );
}

function labelOf({ steps, jobs, work, byFolder }: Batch, count: number): string {
  if (jobs.some(awaitsReview)) return common('tools.redact.action');
  if (isReviewed(steps)) return t('run.search', { count });
  return t(work ? 'run.more' : byFolder ? 'run.folders' : 'run.files', { count });
}

function Running({ jobs, due, percents, cancel }: Batch) {
  const running = jobs.filter(({ state }) => state === 'running');
  const done = jobs.length - due.length - running.length;
  const begun = running.reduce((sum, { id }) => sum + (percents[id] ?? 0), 0);
  return (
    <div className="flex items-center gap-4">
      <ProgressBar
        label={t('run.progress', { done, count: jobs.length })}
        percent={Math.floor((100 * done + begun) / jobs.length)}
      />
      <Button onClick={() => cancel([...due, ...running.map(({ id }) => id)])}>
        {common('run.cancel')}
      </Button>
    </div>
  );
}
