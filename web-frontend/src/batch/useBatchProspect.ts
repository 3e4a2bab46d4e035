import { useMemo } from 'react';
import { useProspect, type Prospect } from '../server/useProspect';
import { needsOfBatch } from './runSlice';
import { useBatch } from './store';

/** A file that is too large for the server fails in its own row, and holds up no other. */
export function useBatchProspect(): Prospect {
  const steps = useBatch((batch) => batch.steps);
  const jobs = useBatch((batch) => batch.jobs);
  const needs = useMemo(() => needsOfBatch({ steps, jobs }), [steps, jobs]);
  return useProspect(needs, [], jobs.filter(({ state }) => state === 'queued').length);
}
