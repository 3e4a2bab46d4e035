import { Check, Download, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { buttonClass } from '../design/Button';
import type { Output } from '../engine/runTool';
import { FileFacts } from '../inputs/FileFacts';
import { useWorkbench } from '../workbench/useWorkbench';
import { DownloadLink } from './DownloadLink';
import { Warnings } from './Warnings';

export function ResultSummary({ output }: { output: Output }) {
  const { t } = useTranslation();
  const { slug } = useWorkbench((bench) => bench.tool);
  return (
    <>
      <ResultHeading tone="good">{t(`tools.${slug}.done`)}</ResultHeading>
      <ResultDownload output={output} />
    </>
  );
}

const tones = {
  good: { Icon: Check, colours: 'bg-safe-soft text-safe' },
  doubtful: { Icon: TriangleAlert, colours: 'bg-caution-soft text-caution' },
  bad: { Icon: TriangleAlert, colours: 'bg-danger-soft text-danger' },
};

export function ResultHeading(props: { tone: keyof typeof tones; children: ReactNode }) {
  const { Icon, colours } = tones[props.tone];
  const heading = useRef<HTMLHeadingElement>(null);

  // Run has just left the page; this is also what tells a screen reader that the work is done.
  useEffect(() => {
    // A batch can end while a password is being typed into one of its rows.
    if (document.activeElement?.matches('input[type=password]')) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="flex items-center gap-3">
      <span className={`grid size-9 shrink-0 place-items-center rounded-full ${colours}`}>
        <Icon className="size-5" strokeWidth={2.5} />
      </span>
      <h2 ref={heading} tabIndex={-1} className="headline text-2xl outline-none">
        {props.children}
      </h2>
    </div>
  );
}

export function ResultDownload({ output }: { output: Output }) {
  const { t } = useTranslation();
  return (
    <>
      <FileFacts file={output.file} pageCount={output.pageCount} />
      <Warnings warnings={output.warnings} />
      <DownloadLink
        file={output.file}
        data-testid="download"
        className={buttonClass({ variant: 'primary', size: 'large' })}
      >
        <Download className="size-5" />
        {t('result.download')}
      </DownloadLink>
    </>
  );
}
