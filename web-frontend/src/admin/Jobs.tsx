import { useState } from 'react';
import { change } from '../account/api';
import { ActionButton } from '../account/parts/buttons';
import { isLive, JOB_STATES, JobState } from '../account/parts/JobState';
import { Loaded, Paged } from '../account/parts/Loaded';
import { t as words } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { toolName } from '../catalogue/catalogue';
import { Notice } from '../design/Notice';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { Select } from '../design/TextField';
import { Verbatim } from '../design/Verbatim';
import { formatTime } from '../i18n/formats';
import type { Job } from '../server/job';
import { t } from './strings';

const REFRESH_SECONDS = 3;

interface Line extends Pick<Job, 'id' | 'state'> {
  tool: string;
  owner: string;
  errorCode: string | null;
  canRetry: boolean;
  createdAt: string;
}

interface Queues {
  queues: {
    name: string;
    workers: number;
    waiting: number;
    running: number;
    oldest: string | null;
  }[];
  areWorkersRunning: boolean;
  redisAnswers: boolean;
}

export function Jobs({ mayAct }: { mayAct: boolean }) {
  const [state, setState] = useState('');
  const choices = [
    { value: '', label: t('jobs.anyState') },
    ...JOB_STATES.map((value) => ({ value, label: words(`states.${value}`) })),
  ];
  const actionFor = (line: Line, reload: () => void) => {
    const verb = isLive(line) ? 'cancel' : line.canRetry && 'retry';
    return (
      mayAct &&
      verb && (
        <ActionButton
          variant="quiet"
          label={t(`jobs.${verb}`)}
          action={() => change('POST', `/admin/jobs/${line.id}/${verb}`).then(reload)}
        />
      )
    );
  };
  return (
    <>
      <QueueTable />
      <Section
        title={t('tabs.jobs')}
        actions={
          <Select
            label={t('state')}
            hideLabel
            value={state}
            onChange={setState}
            choices={choices}
          />
        }
      >
        <Paged<Line> key={state} path={`/admin/jobs?state=${state}`} everySeconds={REFRESH_SECONDS}>
          {(lines, reload) => (
            <Table
              label={t('tabs.jobs')}
              empty={t('jobs.none')}
              rows={lines}
              keyOf={({ id }) => id}
              columns={[
                {
                  head: t('tool'),
                  cell: ({ tool, id }) => (
                    <>
                      {toolName(tool)}
                      <code className="block text-xs text-muted">{id}</code>
                    </>
                  ),
                },
                { head: t('jobs.owner'), cell: ({ owner }) => <Verbatim>{owner}</Verbatim> },
                { head: t('time'), cell: ({ createdAt }) => formatTime(createdAt) },
                {
                  head: t('state'),
                  cell: (line) => (
                    <>
                      <JobState state={line.state} />{' '}
                      <code className="text-xs">{line.errorCode}</code>
                    </>
                  ),
                },
                { head: t('actions'), isActions: true, cell: (line) => actionFor(line, reload) },
              ]}
            />
          )}
        </Paged>
      </Section>
    </>
  );
}

function QueueTable() {
  return (
    <Section title={t('queues.title')}>
      <Loaded remote={useRemote<Queues>('/admin/queues', REFRESH_SECONDS)}>
        {({ queues, areWorkersRunning, redisAnswers }) => (
          <>
            {!areWorkersRunning && <Notice tone="error">{t('queues.stopped')}</Notice>}
            {!redisAnswers && <Notice tone="warning">{t('queues.noRedis')}</Notice>}
            <Table
              label={t('queues.title')}
              rows={queues}
              keyOf={({ name }) => name}
              columns={[
                { head: t('queues.queue'), cell: ({ name }) => <code>{name}</code> },
                ...(['workers', 'running', 'waiting'] as const).map((count) => ({
                  head: t(`queues.${count}`),
                  cell: (queue: Queues['queues'][number]) => queue[count],
                })),
                { head: t('queues.oldest'), cell: ({ oldest }) => oldest && formatTime(oldest) },
              ]}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}
