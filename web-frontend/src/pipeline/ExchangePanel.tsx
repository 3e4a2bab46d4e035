import { Download, Upload } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { t } from '../batch/strings';
import { Button, buttonClass } from '../design/Button';
import { Disclosure } from '../design/Disclosure';
import { Notice } from '../design/Notice';
import { DownloadLink } from '../result/DownloadLink';
import { curlLine, exported, FILE_NAME, imported, secretsIn } from './exchange';
import { useLastNumbers } from './lastNumbers';
import { jsonOf, type Step } from './step';

interface ExchangePanelProps {
  steps: readonly Step[];
  onOpen: (steps: Promise<Step[]>) => void;
}

export function ExchangePanel({ steps, onOpen }: ExchangePanelProps) {
  useLastNumbers();
  const picker = useRef<HTMLInputElement>(null);
  const json = exported(steps);
  const file = useMemo(() => new File([json], FILE_NAME, { type: 'application/json' }), [json]);
  return (
    <section className="space-y-3 border-t pt-5">
      <h2 className="text-sm font-semibold">{t('export.title')}</h2>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="import-input"
        accept=".json,application/json"
        onChange={({ target }) => {
          const [chosen] = target.files ?? [];
          if (chosen) onOpen(imported(chosen));
          target.value = '';
        }}
      />
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {t('import.action')}
        </Button>
        {steps.length > 0 && (
          <DownloadLink file={file} className={buttonClass({})}>
            <Download className="size-4" />
            {t('export.action')}
          </DownloadLink>
        )}
      </div>
      {steps.some((step) => secretsIn(jsonOf(step)).length > 0) && (
        <Notice tone="warning">{t('export.secrets')}</Notice>
      )}
      {steps.length > 0 && (
        <Disclosure label={t('export.script')}>
          <Listing label={FILE_NAME} text={json} />
          <Listing label={t('export.curl')} text={curlLine(location.origin, steps)} />
          <p className="text-xs leading-relaxed text-muted">{t('export.hint')}</p>
        </Disclosure>
      )}
    </section>
  );
}

function Listing({ label, text }: { label: string; text: string }) {
  return (
    <pre
      role="group"
      aria-label={label}
      tabIndex={0}
      translate="no"
      className="max-h-56 overflow-auto rounded-control bg-terminal p-3 text-xs/5 text-on-terminal select-all"
    >
      {text}
    </pre>
  );
}
