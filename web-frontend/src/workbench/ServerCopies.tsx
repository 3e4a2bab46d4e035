import { CloudUpload, ShieldCheck, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { useSession } from '../account/session';
import { useNow } from '../app/useNow';
import { Button } from '../design/Button';
import { Notice } from '../design/Notice';
import { formatTimeLeft } from '../i18n/formatDuration';
import { UploadTerms } from '../server/notices';
import { t } from '../server/strings';
import type { Copies } from './serverSlice';
import { useBenchProspect, useWorkbench } from './useWorkbench';

/** What the server will have of the file, has now, or had. */
export function ServerCopies() {
  const prospect = useBenchProspect();
  const copies = useWorkbench((bench) => bench.copies);
  const phase = useWorkbench(({ run }) => run.phase);
  const isHeld = copies.state === 'held';
  // "Holds nothing" would be untrue once another upload has begun.
  const isTold = copies.state !== 'none' && (isHeld || phase !== 'running');
  return (
    <>
      {isTold && <CopiesNotice copies={copies} />}
      {!isHeld && phase !== 'done' && <UploadTerms prospect={prospect} of="tool" />}
    </>
  );
}

function CopiesNotice({ copies }: { copies: Copies }) {
  const destroy = useWorkbench((bench) => bench.destroyCopies);
  const words = useRef<HTMLParagraphElement>(null);
  const now = useNow();
  const isSignedIn = useSession((session) => session.isSignedIn);
  const expiresAt = copies.state === 'held' ? copies.expiresAt : undefined;
  const isExpired = expiresAt !== undefined && expiresAt <= now;
  const state = isExpired ? 'expired' : copies.state;
  if (state === 'none') return null;
  const isGone = state === 'deleted' || state === 'expired';
  return (
    <Notice
      tone={isGone ? 'success' : 'warning'}
      icon={isGone ? ShieldCheck : CloudUpload}
      data-copies={state}
    >
      <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
        <p
          ref={words}
          tabIndex={-1}
          // The countdown is not worth an announcement each minute.
          aria-live={state === 'held' ? 'off' : 'polite'}
          className="flex-1 basis-56 outline-none"
        >
          {state === 'held' && expiresAt !== undefined
            ? t(isSignedIn ? 'copies.keptFor' : 'copies.heldFor', {
                left: formatTimeLeft(expiresAt - now),
              })
            : t(`copies.${state}`)}
        </p>
        {(state === 'held' || state === 'undeleted') && (
          <Button
            icon={Trash2}
            className="sm:-my-2"
            onClick={() => {
              words.current?.focus();
              void destroy();
            }}
          >
            {t('copies.deleteNow')}
          </Button>
        )}
      </div>
    </Notice>
  );
}
