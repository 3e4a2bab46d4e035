import { t } from 'i18next';
import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../design/Button';
import type { Output } from '../../engine/runTool';

/** In characters: about a hundred pages, and as much as a phone lays out without a pause. */
const MOST_SHOWN = 300_000;

export function PageText({ text }: { text: string }) {
  if (text === '') return <p className="text-sm text-muted">{t('tools.pdf-to-text.none')}</p>;
  return (
    <p
      translate="no"
      className="text-sm wrap-anywhere whitespace-pre-wrap [unicode-bidi:plaintext]"
    >
      {text}
    </p>
  );
}

export function TextReport({ output: { file } }: { output: Output }) {
  const [text, setText] = useState<string>();
  const [copy, setCopy] = useState<'copied' | 'selected'>();
  const shown = useRef<HTMLDivElement>(null);

  useEffect(() => {
    void file.text().then(setText);
  }, [file]);

  async function copyAll(all: string) {
    try {
      await navigator.clipboard.writeText(all.replaceAll('\f', '\n'));
      setCopy('copied');
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setCopy('selected');
    }
  }

  if (text === undefined) return null;
  return (
    <section className="overflow-hidden card">
      <div className="flex items-center gap-3 border-b p-2 pl-4">
        <h2 className="text-sm font-semibold">{t('tools.pdf-to-text.text')}</h2>
        <p role="status" className="flex-1 text-right text-xs text-muted">
          {copy && t(`tools.pdf-to-text.${copy}`)}
        </p>
        <Button icon={copy === 'copied' ? Check : Copy} onClick={() => void copyAll(text)}>
          {t('tools.pdf-to-text.copy')}
        </Button>
      </div>
      <div
        ref={shown}
        role="group"
        aria-label={t('tools.pdf-to-text.text')}
        tabIndex={0}
        className="max-h-[max(100dvh-17rem,24rem)] divide-y divide-dashed overflow-y-auto px-4 -outline-offset-2! *:py-4"
      >
        {text
          .slice(0, MOST_SHOWN)
          .split('\f')
          .map((page, index) => (
            <PageText key={index} text={page} />
          ))}
      </div>
      {text.length > MOST_SHOWN && (
        <p className="border-t p-3 text-center text-xs text-muted">{t('tools.pdf-to-text.more')}</p>
      )}
    </section>
  );
}
