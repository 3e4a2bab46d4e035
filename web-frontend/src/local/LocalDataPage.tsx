import { t as common } from 'i18next';
import { Download, Trash2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { usePageTitle } from '../app/usePageTitle';
import { t } from '../batch/strings';
import { Button, IconButton } from '../design/Button';
import { Checkbox } from '../design/Choices';
import { Notice } from '../design/Notice';
import { Verbatim } from '../design/Verbatim';
import { OfflineSection } from '../offline/OfflineSection';
import { clearLocalData } from './clear';
import { fileOf, forgetResult, keepForADay, keepsForADay, recentResults } from './recent';
import { ALL_RESULTS_BYTES, LARGEST_RESULT_BYTES, MOST_RESULTS, type Recent } from './recent';

export default function LocalDataPage() {
  usePageTitle(common('app.localData'));
  return (
    <div className="mx-auto max-w-2xl space-y-4">
      <div className="pt-6 pb-2 sm:pt-10 sm:pb-4">
        <h1 className="headline text-3xl sm:text-4xl">{t('local.title')}</h1>
        <p className="mt-1 text-muted">{t('local.lead')}</p>
      </div>
      <RecentResults />
      <OfflineSection />
      <Clearing />
    </div>
  );
}

// Long enough for the browser to have begun saving it.
const LINK_MILLIS = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MILLIS);
}

function RecentResults() {
  const [results, setResults] = useState<Recent[]>();
  const [forADay, setForADay] = useState(false);
  const [trouble, setTrouble] = useState<'gone' | 'unstored'>();
  const refresh = useCallback(() => recentResults().then(setResults), []);
  useEffect(() => {
    void refresh();
    void keepsForADay().then(setForADay);
  }, [refresh]);

  async function download(recent: Recent) {
    const file = await fileOf(recent);
    setTrouble(file ? undefined : 'gone');
    if (file) save(file);
  }

  async function keep(wanted: boolean) {
    setForADay(wanted);
    const isStored = await keepForADay(wanted);
    setTrouble(isStored ? undefined : 'unstored');
    if (!isStored) setForADay(!wanted);
    await refresh();
  }

  const limits = { most: MOST_RESULTS, each: LARGEST_RESULT_BYTES, all: ALL_RESULTS_BYTES };
  return (
    <section aria-busy={!results} className="card">
      <h2 className="px-5 py-4 font-semibold">{t('local.recent')}</h2>
      {results?.length === 0 && (
        <p className="border-t px-5 py-8 text-center text-sm text-muted">
          {t(isSecureContext ? 'local.none' : 'local.unstored')}
        </p>
      )}
      <ul aria-label={t('local.recent')} className="empty:hidden">
        {results?.map((recent) => (
          <li key={recent.key} className="flex items-center border-t py-2.5 pr-3 pl-5">
            <div className="min-w-0 flex-1">
              <p title={recent.name} className="truncate text-sm font-semibold">
                <Verbatim>{recent.name}</Verbatim>
              </p>
              <p className="text-xs/5 text-muted">
                {t('local.facts', { ...recent, madeAt: new Date(recent.madeAt) })}
                {` · ${t(`local.life.${recent.life}`)}`}
              </p>
            </div>
            <IconButton
              icon={Download}
              label={t('row.download', { name: recent.name })}
              onClick={() => void download(recent)}
            />
            <IconButton
              icon={Trash2}
              label={t('row.remove', { name: recent.name })}
              onClick={() => void forgetResult(recent).then(refresh)}
            />
          </li>
        ))}
      </ul>
      <div className="space-y-3 border-t p-5">
        <Checkbox
          {...t('local.forADay', { returnObjects: true })}
          value={forADay}
          onChange={(wanted) => void keep(wanted)}
        />
        <p className="text-xs leading-relaxed text-muted">{t('local.limits', limits)}</p>
        {trouble && <Notice tone="error">{t(`local.${trouble}`)}</Notice>}
      </div>
    </section>
  );
}

const CLEARED = '#cleared';

function Clearing() {
  const [stage, setStage] = useState<'idle' | 'asking' | 'clearing' | 'cleared' | 'failed'>(
    location.hash === CLEARED ? 'cleared' : 'idle',
  );
  useEffect(() => {
    if (location.hash === CLEARED) history.replaceState(null, '', location.pathname);
  }, []);

  function clear() {
    setStage('clearing');
    clearLocalData().then(
      () => {
        // Only a new page is sure to hold no file, password or batch in its memory.
        history.replaceState(null, '', CLEARED);
        location.reload();
      },
      () => setStage('failed'),
    );
  }

  return (
    <section className="space-y-3 card p-5">
      <h2 className="font-semibold">{t('local.everything')}</h2>
      <p className="text-sm text-muted">{t('local.whatGoes')}</p>
      {stage === 'cleared' && (
        <Notice tone="info" role="status" tabIndex={-1} ref={(notice) => notice?.focus()}>
          {t('local.cleared')}
        </Notice>
      )}
      {stage === 'failed' && <Notice tone="error">{t('local.notCleared')}</Notice>}
      {stage === 'asking' || stage === 'clearing' ? (
        <Notice tone="warning" role="alert">
          <p>{t('local.sure')}</p>
          <div className="mt-3 flex flex-wrap gap-2">
            <Button variant="primary" disabled={stage === 'clearing'} onClick={clear}>
              {t('local.confirm')}
            </Button>
            <Button autoFocus disabled={stage === 'clearing'} onClick={() => setStage('idle')}>
              {common('run.cancel')}
            </Button>
          </div>
        </Notice>
      ) : (
        <Button icon={Trash2} onClick={() => setStage('asking')}>
          {common('app.clearLocalData')}
        </Button>
      )}
    </section>
  );
}
