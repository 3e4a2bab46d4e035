import { Check, Download, Minus, ShieldAlert, ShieldCheck } from 'lucide-react';
import { Fragment, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { buttonClass } from '../../design/Button';
import { Notice } from '../../design/Notice';
import type { Output } from '../../engine/runTool';
import { LOCALE } from '../../i18n/locale';
import { formatPages } from '../../pages/pageRanges';
import { useResultPreview } from '../../preview/useResultPreview';
import { DownloadLink } from '../../result/DownloadLink';
import { ResultDownload, ResultHeading } from '../../result/ResultSummary';
import { Pane } from '../../viewer/Pane';
import { usePosition } from '../../viewer/usePosition';
import { Viewer } from '../../viewer/Viewer';
import { useWorkbench } from '../../workbench/useWorkbench';
import { COUNTS, reportOf, type Report } from './report';
import { Unseen } from './Unseen';

export function RedactSummary({ output }: { output: Output }) {
  const { t } = useTranslation();
  const { report, files } = useMemo(() => reportOf(output), [output]);
  return (
    <>
      <ResultHeading tone={report.verdict === 'pass' ? 'good' : 'doubtful'}>
        {t(report.verdict === 'pass' ? 'tools.redact.done' : 'tools.redact.doneInPart')}
      </ResultHeading>
      <ResultDownload output={output} />
      <div className="-mt-2 grid grid-cols-2 gap-2">
        {(['pdf', 'json'] as const).map((format) => (
          <DownloadLink key={format} file={files[format]} className={`${buttonClass({})} px-2!`}>
            <Download className="size-4" />
            {t(`tools.redact.report.${format}`)}
          </DownloadLink>
        ))}
      </div>
      <p className="-mt-2 text-xs text-muted">{t('tools.redact.report.hint')}</p>
    </>
  );
}

export function RedactReport({ output }: { output: Output }) {
  const { report } = useMemo(() => reportOf(output), [output]);
  return (
    <>
      <Verdict report={report} />
      <RedactedPages file={output.file} pages={report.pages} />
      <Places report={report} />
    </>
  );
}

function Verdict({ report }: { report: Report }) {
  const { t } = useTranslation();
  const { verdict, notSearched, secondOpinion, matchesSpared, totals } = report;
  const Shield = verdict === 'pass' ? ShieldCheck : ShieldAlert;
  return (
    <section data-verdict={verdict} className="space-y-3 card p-5">
      <div className="flex gap-3">
        <Shield
          className={`size-8 shrink-0 ${verdict === 'pass' ? 'text-safe' : 'text-caution'}`}
        />
        <div>
          <h2 className="headline text-2xl">{t(`tools.redact.verdict.${verdict}.title`)}</h2>
          <p className="text-sm text-muted">{t(`tools.redact.verdict.${verdict}.text`)}</p>
        </div>
      </div>
      <Unseen {...notSearched} />
      {notSearched.attachments > 0 && (
        <Notice tone="warning">
          {t('tools.redact.verdict.attachments', { count: notSearched.attachments })}
        </Notice>
      )}
      {secondOpinion.pagesUnread.length > 0 && (
        <Notice tone="warning">
          {t('tools.redact.verdict.unread', {
            count: secondOpinion.pagesUnread.length,
            pages: formatPages(secondOpinion.pagesUnread),
          })}
        </Notice>
      )}
      {matchesSpared > 0 && (
        <Notice tone="info">{t('tools.redact.verdict.spared', { count: matchesSpared })}</Notice>
      )}
      <dl className="grid grid-cols-3 gap-y-3 border-t pt-3 text-center sm:grid-cols-5">
        {COUNTS.map((name) => (
          <div key={name} className="flex flex-col-reverse justify-end">
            <dt className="text-xs text-muted">{t(`tools.redact.counts.${name}`)}</dt>
            <dd className="text-xl font-semibold tabular-nums">
              {totals[name].toLocaleString(LOCALE)}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Steps through the pages that were changed, each beside what it was. */
function RedactedPages({ file, pages }: { file: File; pages: Report['pages'] }) {
  const { t } = useTranslation();
  const original = useWorkbench((bench) => bench.inputs[0]?.preview);
  const preview = useResultPreview(file);
  const steps = usePosition(pages.length);
  const shown = pages[steps.position - 1];
  if (!shown) return null;
  const { page, boxes } = shown;
  return (
    <Viewer {...steps} note={t('tools.redact.changedPage', { page, count: boxes })}>
      <Pane
        preview={original}
        page={page}
        label={t('viewer.original')}
        caption={t('tools.redact.before')}
      />
      <Pane
        preview={preview}
        page={page}
        label={t('viewer.result')}
        caption={t('tools.redact.after')}
      />
    </Viewer>
  );
}

function Places({ report }: { report: Report }) {
  const { t } = useTranslation();
  return (
    <section className="card p-5 text-sm">
      <h2 className="mb-2 text-base font-semibold">{t('tools.redact.places')}</h2>
      <ul className="gap-x-8 md:columns-2">
        {report.places.map(({ place, description, removed, checked }) => (
          <li key={place} className="flex break-inside-avoid gap-2 py-1">
            {checked ? (
              <Check className="mt-0.5 size-4 shrink-0 text-safe" />
            ) : (
              <Minus className="mt-0.5 size-4 shrink-0 text-muted" />
            )}
            <span className="flex-1">
              {description}
              {!checked && <span className="text-muted"> {t('tools.redact.unchecked')}</span>}
            </span>
            {removed > 0 && (
              <span className="shrink-0 font-semibold tabular-nums">
                {t('tools.redact.removed', { count: removed })}
              </span>
            )}
          </li>
        ))}
      </ul>
      <dl className="mt-3 grid gap-x-4 gap-y-1 border-t pt-3 text-xs text-muted sm:grid-cols-[auto_1fr]">
        {(['input', 'output'] as const).map((file) => (
          <Fragment key={file}>
            <dt>{t(`tools.redact.sha256.${file}`)}</dt>
            <dd className="font-mono wrap-anywhere">{report[file].sha256}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}
