import { Copy } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, buttonClass } from '../design/Button';
import { CodeBlock } from '../design/CodeBlock';
import { Dialog } from '../design/Dialog';
import { Segments } from '../design/Segments';
import { SNIPPETS, type ApiCall } from './snippets';

type Language = keyof typeof SNIPPETS;

const LANGUAGES = (Object.keys(SNIPPETS) as Language[]).map((value) => ({ value, label: value }));

export default function ApiCallDialog({ call, onClose }: { call: ApiCall; onClose: () => void }) {
  const { t } = useTranslation();
  const [language, setLanguage] = useState<Language>('curl');
  const [copied, setCopied] = useState('');
  const text = SNIPPETS[language](call);
  return (
    <Dialog title={t('apiCall.title')} isWide onClose={onClose}>
      <div className="space-y-4">
        <p className="text-sm text-muted">{t('apiCall.lead')}</p>
        <Segments
          label={t('apiCall.language')}
          choices={LANGUAGES}
          value={language}
          onChange={setLanguage}
        />
        <CodeBlock label={language} text={text} />
        <p className="flex gap-2">
          {isSecureContext && (
            <Button
              variant="primary"
              icon={Copy}
              onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}
            >
              {t(copied === text ? 'apiCall.copied' : 'apiCall.copy')}
            </Button>
          )}
          <a href="/developers" target="_blank" className={buttonClass({})}>
            {t('apiCall.keys')}
          </a>
        </p>
      </div>
    </Dialog>
  );
}
