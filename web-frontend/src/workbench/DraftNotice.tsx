import { useTranslation } from 'react-i18next';
import { Notice } from '../design/Notice';
import { useWorkbench } from './useWorkbench';

export function DraftNotice() {
  const { t } = useTranslation();
  const draft = useWorkbench((bench) => (bench.run.phase === 'done' ? null : bench.draft));
  const startOver = useWorkbench((bench) => bench.startOver);
  if (!draft) return null;
  return (
    <Notice tone="info" role="status" className="mb-4">
      {t(`draft.${draft}`)}{' '}
      {draft === 'restored' && (
        <button type="button" onClick={startOver} className="underline underline-offset-4">
          {t('draft.discard')}
        </button>
      )}
    </Notice>
  );
}
