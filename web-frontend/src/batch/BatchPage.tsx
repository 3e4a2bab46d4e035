import { t as common } from 'i18next';
import { Layers } from 'lucide-react';
import { use, useEffect } from 'react';
import { PageHeading } from '../app/PageHeading';
import { IconTile } from '../catalogue/ToolIcon';
import { warmEngine } from '../engine/runTool';
import { scratch } from '../engine/scratch';
import { canRunEngine } from '../engine/support';
import { DropCurtain } from '../inputs/DropZone';
import { useDroppedFiles } from '../inputs/useDroppedFiles';
import { UploadTerms } from '../server/notices';
import { InMemoryNotice, UnsupportedNotice } from '../workbench/browserNotices';
import { arrive } from './arrival';
import { AddFiles, LeftOut } from './AddFiles';
import { awaitsReview } from './job';
import { JobList } from './JobList';
import { Operation } from './Operation';
import { Outcome } from './Outcome';
import { Review } from './Review';
import { RunBar } from './RunBar';
import { isBusy } from './runSlice';
import { dropped } from './sources';
import { useBatch } from './store';
import { useBatchProspect } from './useBatchProspect';

// Also from another page of the app, since the batch goes on there.
addEventListener('beforeunload', (event) => {
  if (isBusy(useBatch.getState())) event.preventDefault();
});

export default function BatchPage() {
  return (
    <>
      <PageHeading
        icon={<IconTile icon={Layers} />}
        tool={{ name: common('batch.name'), summary: common('batch.summary') }}
        prospect={useBatchProspect()}
      />
      {canRunEngine() ? <OpenBatch /> : <UnsupportedNotice />}
    </>
  );
}

function takeDrop(_: File[], data: DataTransfer) {
  void dropped(data).then((picked) => useBatch.getState().add(picked));
}

function OpenBatch() {
  const inMemory = use(scratch()) === null;
  const prospect = useBatchProspect();
  const dragging = useDroppedFiles(takeDrop);
  const hasBegun = useBatch(({ work }) => work !== undefined);
  const hasJobs = useBatch(({ jobs }) => jobs.length > 0);
  const isReviewing = useBatch((batch) => !isBusy(batch) && batch.jobs.some(awaitsReview));

  useEffect(() => {
    warmEngine();
    void arrive();
  }, []);

  return (
    <>
      {inMemory && <InMemoryNotice />}
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 max-lg:pb-24 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="space-y-3">
          <UploadTerms prospect={prospect} of="batch" />
          <LeftOut />
          {isReviewing && <Review />}
          {hasJobs && <JobList />}
          <AddFiles />
        </div>
        <section
          aria-label={common('run.settings')}
          className={`lg:sticky lg:top-4 lg:flex lg:max-h-[max(100dvh-13rem,30rem)] lg:flex-col lg:card ${hasBegun ? 'max-lg:order-first' : ''}`}
        >
          <div className="flex-1 space-y-5 overflow-y-auto p-5 max-lg:card">
            {hasBegun ? <Outcome /> : <Operation />}
          </div>
          <RunBar />
        </section>
      </div>
      {dragging && <DropCurtain />}
    </>
  );
}
