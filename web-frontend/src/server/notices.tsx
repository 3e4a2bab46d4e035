import { CloudUpload, RefreshCw } from 'lucide-react';
import { Button } from '../design/Button';
import { Notice } from '../design/Notice';
import type { Failure } from '../engine/errors';
import { formatDuration } from '../i18n/formatDuration';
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
  if (!isClear || retentionSeconds === undefined) return null;
  return (
    <Notice tone="info" icon={CloudUpload} data-testid="upload-terms">
      {t(`disclosure.${of}`, { retention: formatDuration(retentionSeconds) })}
    </Notice>
  );
}

/** Stands by Run, so that it is in view on a phone too. */
export function BeforeUpload({ prospect: { obstacle, model } }: { prospect: Prospect }) {
  if (obstacle) return <Obstacle failure={obstacle} />;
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
