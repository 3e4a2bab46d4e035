import { LoaderCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { FailureNotice } from '../workbench/FailureNotice';
import type { Live } from './useLive';

/** Holds an editor's place until the file has been read. */
export function Awaiting({ reading: { busy, failure } }: { reading: Live<unknown> }) {
  const { t } = useTranslation();
  if (!busy) return failure && <FailureNotice failure={failure} />;
  return (
    <p
      aria-busy
      className="flex h-56 items-center justify-center gap-2 rounded-card border bg-sunken text-sm text-muted"
    >
      <LoaderCircle className="size-4 animate-spin" />
      {t('run.stage.reading')}
    </p>
  );
}
