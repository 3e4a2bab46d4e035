import { Badge, type Tone } from '../../design/Badge';
import type { Job } from '../../server/job';
import { t } from '../strings';

const tones: Record<Job['state'], Tone> = {
  queued: 'caution',
  running: 'caution',
  succeeded: 'good',
  failed: 'bad',
  expired: 'bad',
  canceled: 'plain',
};

export const JOB_STATES = Object.keys(tones) as Job['state'][];

export const isLive = ({ state }: Pick<Job, 'state'>) => state === 'queued' || state === 'running';

export function JobState({ state }: Pick<Job, 'state'>) {
  return <Badge tone={tones[state]}>{t(`states.${state}`)}</Badge>;
}
