import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../design/Notice';
import type { Failure } from '../engine/errors';
import { FailedRun } from '../live/failedRun';
import { Preview } from '../preview/preview';
import { useResultPreview } from '../preview/useResultPreview';
import { FailureNotice } from '../workbench/FailureNotice';

interface PagesProps {
  /** It must stay the same function for as long as it means the same file. */
  load: (signal: AbortSignal) => Promise<Blob>;
  children: (preview: Preview, file: File) => ReactNode;
}

/** Fetches a PDF from the server, and opens it. */
export function Pages({ load, children }: PagesProps) {
  const { t } = useTranslation();
  const [{ file, failure }, setState] = useState<{ file?: File; failure?: Failure }>({});
  useEffect(() => {
    const wanted = new AbortController();
    load(wanted.signal).then(
      (pdf) => setState({ file: new File([pdf], 'document.pdf', { type: pdf.type }) }),
      (error: unknown) => error instanceof FailedRun && setState({ failure: error.failure }),
    );
    return () => wanted.abort();
  }, [load]);
  const preview = useResultPreview(file);

  if (failure) return <FailureNotice failure={failure} />;
  if (preview === null) return <Notice tone="error">{t('viewer.unavailable')}</Notice>;
  return preview && file ? (
    children(preview, file)
  ) : (
    <div aria-busy className="h-96 animate-pulse card" />
  );
}
