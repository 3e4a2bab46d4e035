import { t as common } from 'i18next';
import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button, IconButton } from '../design/Button';
import { passwordField } from '../design/secret';
import { TextField } from '../design/TextField';
import type { Failure } from '../engine/errors';
import { lockOf } from '../inputs/input';
import { describe } from '../workbench/FailureNotice';
import { faultyFile } from '../workbench/runSlice';
import type { Job } from './job';
import type { RowProps } from './JobRow';
import type { Source } from './sources';
import { useBatch } from './store';
import { useBatchProspect } from './useBatchProspect';
import { t } from './strings';

/** The file that the engine blames: none where that is a file which goes with every job. */
function culpritOf({ sources, failure }: Job): Source | undefined {
  return sources[Math.max(failure ? faultyFile(failure) : 0, 0)];
}

const isLocked = (job: Job) => Boolean(job.failure && lockOf(job.failure) && culpritOf(job));

/** Runs the jobs again, each with the file at fault changed. What a search found no longer holds. */
function mend(jobs: readonly Job[], change: Partial<Source>): void {
  const { update, retry } = useBatch.getState();
  for (const job of jobs) {
    const mended = (source: Source) =>
      source === culpritOf(job) ? { ...source, ...change } : source;
    const [first, ...others] = job.sources;
    update(job.id, { sources: [mended(first), ...others.map(mended)], review: undefined });
  }
  retry(jobs.map(({ id }) => id));
}

/** Why a job failed, and the form for its password if that is why. */
export function Remedies({ job, tabIndex, failure }: RowProps & { failure: Failure }) {
  const { code, message } = describe(failure);
  const isWrong = lockOf(failure) === 'wrongPassword';
  const { location } = useBatchProspect();
  const asked = common(isWrong ? 'files.wrongPassword' : `files.locked.${location}`);
  return (
    <>
      <p data-error-code={code} className="text-danger">
        {isLocked(job) && job.sources.length === 1 ? asked : message}
      </p>
      {isLocked(job) && <PasswordForm {...{ job, tabIndex, isWrong }} />}
      {faultyFile(failure) >= 0 && <LeaveOut {...{ job, tabIndex }} />}
    </>
  );
}

/** Lets the rest of a folder be joined. */
function LeaveOut({ job, tabIndex }: RowProps) {
  const culprit = culpritOf(job);
  const [first, ...others] = job.sources.filter((source) => source !== culprit);
  if (!culprit || !first) return null;
  const { update, retry } = useBatch.getState();
  return (
    <Button
      tabIndex={tabIndex}
      onClick={() => {
        update(job.id, { sources: [first, ...others] });
        retry([job.id]);
      }}
      className="max-w-full"
    >
      {t('row.leaveOut', { name: culprit.file.name })}
    </Button>
  );
}

function PasswordForm({ job, tabIndex, isWrong }: RowProps & { isWrong: boolean }) {
  const [password, setPassword] = useState('');
  const lockedCount = useBatch(({ jobs }) => jobs.filter(isLocked).length);
  return (
    <form
      className="flex flex-wrap gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        mend([job], { password });
      }}
    >
      <TextField
        label={common('files.passwordFor', { name: culpritOf(job)?.file.name })}
        hideLabel
        {...passwordField}
        type="password"
        placeholder={common('files.password')}
        tabIndex={tabIndex}
        invalid={isWrong}
        value={password}
        onChange={setPassword}
        className="max-w-56 min-w-32 flex-1"
      />
      <Button type="submit" tabIndex={tabIndex}>
        {common('files.unlock')}
      </Button>
      {lockedCount > 1 && (
        <Button
          variant="quiet"
          tabIndex={tabIndex}
          onClick={() => mend(useBatch.getState().jobs.filter(isLocked), { password })}
        >
          {t('row.unlockAll', { count: lockedCount })}
        </Button>
      )}
    </form>
  );
}

export function ReplaceButton({ job, tabIndex }: RowProps) {
  const picker = useRef<HTMLInputElement>(null);
  const culprit = culpritOf(job);
  if (!culprit) return null;
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) mend([job], { file, password: '' });
        }}
      />
      <IconButton
        icon={FileUp}
        label={t('row.replace', { name: culprit.file.name })}
        tabIndex={tabIndex}
        onClick={() => picker.current?.click()}
      />
    </>
  );
}
