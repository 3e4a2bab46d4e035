import { Download, Trash2 } from 'lucide-react';
import { useNow } from '../app/useNow';
import { UsageSummary } from '../billing/UsageSummary';
import { toolName } from '../catalogue/catalogue';
import { buttonClass } from '../design/Button';
import { Section } from '../design/Section';
import { Table, type Column } from '../design/Table';
import { Verbatim } from '../design/Verbatim';
import { formatBytes } from '../i18n/formatBytes';
import { formatTimeLeft } from '../i18n/formatDuration';
import { formatTime } from '../i18n/formats';
import type { Job } from '../server/job';
import type { Member } from '../workspace/Members';
import { change } from './api';
import { ActionButton } from './parts/buttons';
import { isLive, JobState } from './parts/JobState';
import { Paged } from './parts/Loaded';
import { offers, type Profile } from './session';
import { t } from './strings';
import { useRemote } from './useRemote';

const REFRESH_SECONDS = 3;

type PastJob = Job & { tool: string; createdAt: string; createdBy: string | null };

interface StoredFile {
  id: string;
  filename: string;
  sizeBytes: number;
  isInUse: boolean;
  expiresAt: string;
}

export function Dashboard({ profile: { workspace } }: { profile: Profile }) {
  return (
    <>
      {offers().billing && <UsageSummary />}
      <Files />
      {workspace ? <SharedJobs workspaceId={workspace.id} /> : <Jobs />}
    </>
  );
}

function Files() {
  const now = useNow();
  return (
    <Section title={t('dashboard.files')} lead={t('dashboard.filesLead')}>
      <Paged<StoredFile> path="/documents" everySeconds={REFRESH_SECONDS}>
        {(files, reload) => (
          <Table
            label={t('dashboard.files')}
            empty={t('dashboard.noFiles')}
            rows={files}
            keyOf={({ id }) => id}
            columns={[
              { head: t('columns.name'), cell: ({ filename }) => <Verbatim>{filename}</Verbatim> },
              { head: t('columns.size'), cell: ({ sizeBytes }) => formatBytes(sizeBytes) },
              {
                head: t('columns.timeLeft'),
                cell: ({ expiresAt, isInUse }) =>
                  isInUse ? t('dashboard.inUse') : formatTimeLeft(Date.parse(expiresAt) - now),
              },
              {
                head: t('columns.actions'),
                isActions: true,
                cell: ({ id, isInUse }) => (
                  <>
                    <Fetch documentId={id} />
                    {!isInUse && <Shred path={`/documents/${id}`} then={reload} />}
                  </>
                ),
              },
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}

function SharedJobs({ workspaceId }: { workspaceId: string }) {
  const { data: members } = useRemote<Member[]>(`/workspaces/${workspaceId}/members`);
  const nameOf = ({ createdBy }: PastJob) =>
    members && (members.find(({ id }) => id === createdBy)?.name ?? t('dashboard.formerMember'));
  return <Jobs more={[{ head: t('columns.who'), cell: nameOf }]} />;
}

function Jobs({ more = [] }: { more?: Column<PastJob>[] }) {
  const now = useNow();
  const hasFiles = (job: PastJob) =>
    job.outputDocumentId !== null && Date.parse(job.expiresAt) > now;
  return (
    <Section title={t('dashboard.jobs')} lead={t('dashboard.jobsLead')}>
      <Paged<PastJob> path="/jobs" everySeconds={REFRESH_SECONDS}>
        {(jobs, reload) => (
          <Table
            label={t('dashboard.jobs')}
            empty={t('dashboard.noJobs')}
            rows={jobs}
            keyOf={({ id }) => id}
            columns={[
              { head: t('columns.tool'), cell: ({ tool }) => toolName(tool) },
              { head: t('columns.time'), cell: ({ createdAt }) => formatTime(createdAt) },
              ...more,
              {
                head: t('columns.state'),
                cell: (job) => (
                  <>
                    <JobState state={job.state} />
                    {job.error && <p className="mt-1 text-xs text-muted">{job.error.message}</p>}
                  </>
                ),
              },
              {
                head: t('columns.timeLeft'),
                cell: (job) =>
                  hasFiles(job)
                    ? formatTimeLeft(Date.parse(job.expiresAt) - now)
                    : !isLive(job) && t('dashboard.noResult'),
              },
              {
                head: t('columns.actions'),
                isActions: true,
                cell: (job) => (
                  <>
                    {hasFiles(job) && <Fetch documentId={job.outputDocumentId ?? ''} />}
                    <Shred path={`/jobs/${job.id}`} then={reload} />
                  </>
                ),
              },
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}

function Fetch({ documentId }: { documentId: string }) {
  return (
    <a
      href={`/internal/documents/${documentId}/content`}
      download
      className={buttonClass({ variant: 'quiet' })}
    >
      <Download className="size-4" />
      {t('dashboard.download')}
    </a>
  );
}

function Shred({ path, then }: { path: string; then: () => void }) {
  return (
    <ActionButton
      variant="quiet"
      icon={Trash2}
      label={t('dashboard.deleteNow')}
      action={() => change('DELETE', path).then(then)}
    />
  );
}
