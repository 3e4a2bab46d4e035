import { useTranslation } from 'react-i18next';
import { Notice } from '../design/Notice';
import { MEMORY_LIMIT_BYTES } from '../engine/destinations';

export function UnsupportedNotice() {
  const { t } = useTranslation();
  return (
    <Notice tone="error" heading={t('browser.unsupportedTitle')}>
      {t('browser.unsupported')}
    </Notice>
  );
}

export function InMemoryNotice() {
  const { t } = useTranslation();
  return (
    <Notice tone="info" className="mb-4">
      {t('browser.inMemory', { limit: MEMORY_LIMIT_BYTES })}
    </Notice>
  );
}
