import { t as common } from 'i18next';
import {
  ArrowDown,
  ArrowUp,
  Ban,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  Download,
  FileCheck,
  LoaderCircle,
  RefreshCw,
  X,
} from 'lucide-react';
import { memo } from 'react';
import { buttonClass, IconButton } from '../design/Button';
import { Verbatim } from '../design/Verbatim';
import { isBates } from '../pipeline/step';
import { DownloadLink } from '../result/DownloadLink';
import { batesLabel } from '../tools/stamps/batesRanges';
import { nameOf, type Job, type JobState } from './job';
import { Remedies, ReplaceButton } from './Remedies';
import { useBatch } from './store';
import { t } from './strings';

const looks = {
  queued: { Icon: CircleDashed, colour: 'text-muted' },
  running: { Icon: LoaderCircle, colour: 'animate-spin text-accent' },
  succeeded: { Icon: CircleCheck, colour: 'text-safe' },
  failed: { Icon: CircleAlert, colour: 'text-danger' },
  canceled: { Icon: Ban, colour: 'text-muted' },
};

export function StateIcon({ state }: { state: JobState }) {
  const { Icon, colour } = looks[state];
  return <Icon className={`size-4.5 shrink-0 ${colour}`} />;
}

export interface RowProps {
  job: Job;
  tabIndex: number;
}

export const JobRow = memo(function JobRow({ job, tabIndex }: RowProps) {
  const name = nameOf(job);
  return (
    <div data-state={job.state} className="min-w-0 flex-1 py-2 pr-2 pl-4">
      <div className="flex items-center gap-3">
        <StateIcon state={job.state} />
        <div className="min-w-0 flex-1">
          <p title={name} dir="rtl" className="truncate text-left text-sm font-semibold">
            {/* Cut short at its start: the names in a folder differ at their ends. */}
            <Verbatim dir="ltr">{name}</Verbatim>
          </p>
          <Facts job={job} />
        </div>
        <div className="flex">
          <Actions {...{ job, tabIndex }} />
        </div>
      </div>
      <div className="space-y-1.5 pt-1 pr-2 pb-1 text-xs wrap-anywhere empty:hidden sm:pl-7.5">
        {job.failure && <Remedies {...{ job, tabIndex }} failure={job.failure} />}
        {job.output?.warnings.map(({ code, message }, index) => (
          <p key={index} data-warning-code={code} className="text-caution">
            {message}
          </p>
        ))}
      </div>
    </div>
  );
});

function Facts({ job: { id, state, sources, output, numbers, isUnchanged } }: { job: Job }) {
  const percent = useBatch(({ percents }) => percents[id] ?? 0);
  const numbering = useBatch(({ work }) => work?.bates?.numbering);
  const size = output?.file.size ?? sources.reduce((sum, { file }) => sum + file.size, 0);
  const [first, last] = [numbers?.first, numbers?.last].map(
    (number) => numbering && number !== undefined && batesLabel(number, numbering),
  );
  const facts = [
    t(isUnchanged ? 'states.unchanged' : `states.${state}`),
    state === 'running' && common('run.percent', { fraction: percent / 100 }),
    first && (first === last ? first : t('bates.range', { first, last })),
    output?.pageCount
      ? common('files.pagesAndSize', { count: output.pageCount, size })
      : common('files.size', { size }),
    sources.length > 1 && sources.map(({ file }) => file.name).join(', '),
  ];
  return (
    <p className="line-clamp-2 text-xs/5 wrap-anywhere text-muted tabular-nums">
      {facts.filter(Boolean).join(' · ')}
    </p>
  );
}

const iconLink = buttonClass({ variant: 'quiet', size: 'icon' });

function Actions({ job, job: { id, state, output }, tabIndex }: RowProps) {
  const { move, remove, cancel, retry } = useBatch.getState();
  const isDue = useBatch(({ due }) => due.includes(id));
  const isOrdered = useBatch(({ work, steps }) => !work && steps.some(isBates));
  const button = (action: 'earlier' | 'later' | 'remove' | 'cancel' | 'retry') => ({
    label: t(`row.${action}`, { name: nameOf(job) }),
    tabIndex,
  });
  const link = (action: 'download' | 'report', file: File) => {
    const label = t(`row.${action}`, { name: action === 'report' ? nameOf(job) : file.name });
    return { file, 'aria-label': label, title: label, tabIndex, className: iconLink };
  };

  if (output) {
    const report = output.artifacts.find(({ kind }) => kind === 'redaction_report');
    return (
      <>
        {report && (
          <DownloadLink {...link('report', report.file)}>
            <FileCheck className="size-4" />
          </DownloadLink>
        )}
        <DownloadLink {...link('download', output.file)}>
          <Download className="size-4" />
        </DownloadLink>
      </>
    );
  }
  if (isDue || state === 'running') {
    return <IconButton icon={X} {...button('cancel')} onClick={() => cancel([id])} />;
  }
  if (state !== 'queued') {
    return (
      <>
        {state === 'failed' && <ReplaceButton {...{ job, tabIndex }} />}
        <IconButton icon={RefreshCw} {...button('retry')} onClick={() => retry([id])} />
      </>
    );
  }
  return (
    <>
      {isOrdered && (
        <>
          <IconButton icon={ArrowUp} {...button('earlier')} onClick={() => move(id, -1)} />
          <IconButton icon={ArrowDown} {...button('later')} onClick={() => move(id, 1)} />
        </>
      )}
      <IconButton icon={X} {...button('remove')} onClick={() => remove(id)} />
    </>
  );
}
