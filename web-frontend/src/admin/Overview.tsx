import { useState } from 'react';
import { Loaded } from '../account/parts/Loaded';
import { useRemote } from '../account/useRemote';
import { toolName } from '../catalogue/catalogue';
import { Section } from '../design/Section';
import { Segments } from '../design/Segments';
import { Table } from '../design/Table';
import { BarChart } from '../design/BarChart';
import { t } from './strings';

interface Step {
  start: string;
  succeeded: number;
  refused: number;
  failed: number;
  medianSeconds: number | null;
  slowSeconds: number | null;
  tasks: number;
  ocrPages: number;
}

interface Activity {
  steps: Step[];
  tools: { tool: string; jobs: number; failed: number; medianSeconds: number }[];
}

const SPANS = ['day', 'month'] as const;

export function Overview() {
  const [span, setSpan] = useState<(typeof SPANS)[number]>('day');
  const remote = useRemote<Activity>(`/admin/activity?span=${span}`, 15);
  return (
    <>
      <div className="max-w-xs">
        <Segments
          label={t('overview.span')}
          value={span}
          onChange={setSpan}
          choices={SPANS.map((value) => ({ value, label: t(`overview.${value}`) }))}
        />
      </div>
      <Loaded remote={remote}>
        {({ steps, tools }) => (
          <>
            <Charts steps={steps} />
            <Section title={t('overview.tools')}>
              <Table
                label={t('overview.tools')}
                empty={t('jobs.none')}
                rows={tools}
                keyOf={({ tool }) => tool}
                columns={[
                  { head: t('tool'), cell: ({ tool }) => toolName(tool) },
                  { head: t('tabs.jobs'), cell: ({ jobs }) => jobs },
                  { head: t('overview.failed'), cell: ({ failed }) => failed },
                  {
                    head: t('overview.median'),
                    cell: ({ medianSeconds }) =>
                      t('overview.seconds', { seconds: medianSeconds.toFixed(2) }),
                  },
                ]}
              />
            </Section>
          </>
        )}
      </Loaded>
    </>
  );
}

function Charts({ steps }: { steps: Step[] }) {
  const sum = (name: 'succeeded' | 'refused' | 'failed' | 'tasks' | 'ocrPages') =>
    steps.reduce((total, step) => total + step[name], 0);
  return (
    <div className="grid gap-5 md:grid-cols-2">
      <BarChart
        title={t('tabs.jobs')}
        summary={t('overview.jobsSummary', { succeeded: sum('succeeded') })}
        steps={steps}
        series={[
          { label: t('overview.succeeded'), color: 'bg-accent', valueOf: (step) => step.succeeded },
        ]}
      />
      <BarChart
        title={t('overview.failures')}
        summary={t('overview.failuresSummary', { failed: sum('failed'), refused: sum('refused') })}
        steps={steps}
        series={[
          {
            label: t('overview.allFailures'),
            color: 'bg-line-strong',
            valueOf: (step) => step.failed + step.refused,
          },
          { label: t('overview.failed'), color: 'bg-danger', valueOf: (step) => step.failed },
        ]}
      />
      <BarChart
        title={t('overview.latency')}
        summary={t('overview.latencySummary')}
        steps={steps}
        series={[
          {
            label: t('overview.slow'),
            color: 'bg-line-strong',
            valueOf: (step) => step.slowSeconds ?? 0,
          },
          {
            label: t('overview.median'),
            color: 'bg-accent',
            valueOf: (step) => step.medianSeconds ?? 0,
          },
        ]}
      />
      <BarChart
        title={t('overview.usage')}
        summary={t('overview.usageSummary', { tasks: sum('tasks'), pages: sum('ocrPages') })}
        steps={steps}
        series={[
          {
            label: t('overview.ocrPages'),
            color: 'bg-line-strong',
            valueOf: (step) => step.ocrPages,
          },
          { label: t('overview.tasks'), color: 'bg-accent', valueOf: (step) => step.tasks },
        ]}
      />
    </div>
  );
}
