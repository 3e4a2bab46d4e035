import type { Failure } from '../engine/errors';
import { FailureNotice } from '../workbench/FailureNotice';
import { useWorkbench } from '../workbench/useWorkbench';

/** On a phone the preview is out of sight of the field being typed in, so this floats. */
export function TrialFailure({
  failure,
  className = '',
}: {
  failure?: Failure;
  className?: string;
}) {
  const saidByRun = useWorkbench(({ run }) => run.phase === 'failed' || run.phase === 'running');
  if (!failure || saidByRun) return null;
  return (
    <div
      className={`z-20 rounded-control shadow-raised max-lg:fixed max-lg:inset-x-4 max-lg:bottom-24 ${className}`}
    >
      <FailureNotice failure={failure} />
    </div>
  );
}
