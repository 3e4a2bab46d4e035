import { useState } from 'react';
import { Checkbox } from '../design/Choices';
import { LongList } from '../design/LongList';
import type { Job } from './job';
import { JobRow } from './JobRow';
import { useBatch } from './store';
import { t } from './strings';

const needsLook = ({ state, output }: Job) =>
  state === 'failed' || (output?.warnings.length ?? 0) > 0;

export function JobList() {
  const jobs = useBatch((batch) => batch.jobs);
  const [onlyTrouble, setOnlyTrouble] = useState(false);
  const [currentId, setCurrentId] = useState<number>();
  const troubled = jobs.filter(needsLook);
  const isFiltered = onlyTrouble && troubled.length > 0;
  const shown = isFiltered ? troubled : jobs;
  const files = jobs.flatMap(({ sources }) => sources);
  const size = files.reduce((sum, { file }) => sum + file.size, 0);

  return (
    <section className="overflow-hidden card">
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-4 gap-y-1 border-b px-4 py-2">
        <h2 className="text-sm font-semibold">{t('list.title', { count: files.length, size })}</h2>
        {troubled.length > 0 && (
          <Checkbox
            label={t('list.onlyTrouble', { count: troubled.length })}
            value={isFiltered}
            onChange={setOnlyTrouble}
          />
        )}
      </div>
      <LongList
        label={t('list.label')}
        count={shown.length}
        keyOf={(index) => shown[index]?.id ?? -1}
        current={shown.findIndex(({ id }) => id === currentId)}
        onCurrent={(index) => setCurrentId(shown[index]?.id)}
        className="-mb-px max-h-[max(100dvh-19rem,22rem)]"
      >
        {(index, tabIndex) => shown[index] && <JobRow job={shown[index]} tabIndex={tabIndex} />}
      </LongList>
    </section>
  );
}
