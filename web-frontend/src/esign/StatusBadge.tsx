import { Badge, type Tone } from '../design/Badge';
import type { Standing, Status } from './envelope';
import { t } from './strings';

const TONES: Partial<Record<Status | Standing, Tone>> = {
  completed: 'good',
  signed: 'good',
  sent: 'caution',
  in_progress: 'caution',
  declined: 'bad',
  bounced: 'bad',
};

export function StatusBadge({ status }: { status: Status | Standing }) {
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}
