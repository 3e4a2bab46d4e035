import { CloudUpload, RefreshCw } from 'lucide-react';
import { useSession } from '../account/session';
import { GateNotice } from '../billing/GateNotice';
import { tasksLeft, type Usage } from '../billing/plan';
import { Button } from '../design/Button';
import { Notice } from '../design/Notice';
import type { Failure } from '../engine/errors';
import { formatDuration } from '../i18n/formatDuration';
import { formatCents } from '../i18n/formats';
import { FailureNotice } from '../workbench/FailureNotice';
import { askServerAfresh } from './capabilities';
import { t } from './strings';
import type { Prospect } from './useProspect';

/** What the location indicator adds, once the server has said how long it keeps a file. */
export function destructionOf({ retentionSeconds }: Prospect): string | undefined {
  if (retentionSeconds === undefined) return undefined;
  return t('indicator', { retention: formatDuration(retentionSeconds) });
}

/** What will happen to the files on the server. */
export function UploadTerms({ prospect, of }: { prospect: Prospect; of: 'tool' | 'batch' }) {
  const { isClear, retentionSeconds } = prospect;
  const { isSignedIn, profile, usage } = useSession();
  const workspace = of === 'tool' && profile?.workspace;
  if (!isClear || retentionSeconds === undefined) return null;
  return (
    <Notice tone="info" icon={CloudUpload} data-testid="upload-terms">
      {t(`disclosure.${isSignedIn && of === 'tool' ? 'kept' : of}`, {
        retention: formatDuration(retentionSeconds),
      })}
      {workspace && ` ${t('disclosure.shared', { name: workspace.name })}`}
      {usage && usage.plan.tasks !== null && ` ${costOf(usage)}`}
    </Notice>
  );
}

function costOf(usage: Usage): string {
  const count = tasksLeft(usage);
  return count > 0
    ? t('disclosure.tasksLeft', { count })
    : t('disclosure.overage', { price: formatCents((usage.plan.overageMills ?? 0) / 10) });
}

/** Stands by Run, so that it is in view on a phone too. */
export function BeforeUpload({ prospect: { obstacle, gate, model } }: { prospect: Prospect }) {
  if (obstacle) return <Obstacle failure={obstacle} />;
  if (gate) return <GateNotice gate={gate} />;
  if (!model) return null;
  return (
    <Notice tone="warning" role="status" data-testid="model-terms">
      {t('disclosure.model', { model: model.model, host: model.host })}
    </Notice>
  );
}

/** In place of a tool that this server cannot run. */
export function Unavailable({ obstacle }: { obstacle: Failure }) {
  return (
    <section className="mx-auto grid max-w-2xl gap-4 card p-6">
      <h2 className="headline text-2xl">{t('unavailable')}</h2>
      <Obstacle failure={obstacle} />
    </section>
  );
}

function Obstacle({ failure }: { failure: Failure }) {
  return (
    <>
      <FailureNotice failure={failure} />
      {'mishap' in failure && (
        <Button icon={RefreshCw} onClick={askServerAfresh}>
          {t('askAgain')}
        </Button>
      )}
    </>
  );
}
