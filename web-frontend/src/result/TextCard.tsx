import { t } from 'i18next';
import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../design/Button';

interface TextCardProps {
  title: string;
  /** What Copy gives. */
  text: string;
  /** Set where `children` show only its start. */
  isCut: boolean;
  controls?: ReactNode;
  children: ReactNode;
}

/** A result that is text, to read and to copy. */
export function TextCard({ title, text, isCut, controls, children }: TextCardProps) {
  const [copy, setCopy] = useState<'copied' | 'selected'>();
  const shown = useRef<HTMLDivElement>(null);

  async function copyAll() {
    try {
      await navigator.clipboard.writeText(text);
      setCopy('copied');
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setCopy('selected');
    }
  }

  return (
    <section className="overflow-hidden card">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b p-2 pl-4">
        <h2 className="text-sm font-semibold">{title}</h2>
        <p role="status" className="flex-1 text-right text-xs text-muted">
          {copy && t(`result.text.${copy}`)}
        </p>
        {controls}
        <Button icon={copy === 'copied' ? Check : Copy} onClick={() => void copyAll()}>
          {t('result.text.copy')}
        </Button>
      </div>
      <div
        ref={shown}
        role="group"
        aria-label={title}
        tabIndex={0}
        className="max-h-[max(100dvh-17rem,24rem)] divide-y divide-dashed overflow-y-auto px-4 -outline-offset-2! *:py-4"
      >
        {children}
      </div>
      {isCut && (
        <p className="border-t p-3 text-center text-xs text-muted">{t('result.text.more')}</p>
      )}
    </section>
  );
}
