import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { LARGE_FILES } from './release';

/** The service worker keeps what passes through it. */
async function fetchLargeFiles(): Promise<void> {
  for (const path of (await (await fetch(LARGE_FILES)).json()) as string[]) {
    await (await fetch(path)).blob();
    if (!(await caches.match(path, { ignoreVary: true }))) throw new Error(`${path} was not kept`);
  }
}

export function OfflineSection() {
  const { t } = useTranslation();
  const [stage, setStage] = useState<'notYet' | 'ready' | 'fetching' | 'complete' | 'failed'>(
    'notYet',
  );
  useEffect(() => {
    if ('serviceWorker' in navigator) {
      void navigator.serviceWorker.ready.then(() => setStage('ready'));
    }
  }, []);

  function fetchFonts() {
    setStage('fetching');
    fetchLargeFiles().then(
      () => setStage('complete'),
      () => setStage('failed'),
    );
  }

  return (
    <section className="space-y-3 card p-5">
      <h2 className="font-semibold">{t('offline.title')}</h2>
      <p aria-live="polite" className="text-sm text-muted">
        {t(`offline.${stage}`)}
      </p>
      {stage !== 'notYet' && stage !== 'complete' && (
        <Button disabled={stage === 'fetching'} onClick={fetchFonts}>
          {t('offline.fetchFonts')}
        </Button>
      )}
    </section>
  );
}
