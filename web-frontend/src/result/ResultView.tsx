import { ArrowLeft, Check, Download, RotateCcw } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, buttonClass } from '../design/Button';
import type { Output } from '../engine/runTool';
import { FileFacts } from '../inputs/FileFacts';
import { useWorkbench } from '../workbench/useWorkbench';
import { CarryOn } from './CarryOn';
import { DownloadLink } from './DownloadLink';
import { ResultFiles } from './ResultFiles';
import { Warnings } from './Warnings';

export function ResultView({ output }: { output: Output }) {
  const { t } = useTranslation();
  const { slug } = useWorkbench((bench) => bench.tool);
  const { Report = ResultFiles } = useWorkbench((bench) => bench.view);
  const backToSettings = useWorkbench((bench) => bench.backToSettings);
  const startOver = useWorkbench((bench) => bench.startOver);
  const heading = useRef<HTMLHeadingElement>(null);

  // Run has just left the page; this is also what tells a screen reader that the work is done.
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="space-y-4 lg:top-4 lg:order-last lg:not-has-open:sticky">
        <section className="grid grid-cols-1 gap-4 card p-5">
          <div className="flex items-center gap-3">
            <span className="grid size-9 shrink-0 place-items-center rounded-full bg-safe-soft text-safe">
              <Check className="size-5" strokeWidth={2.5} />
            </span>
            <h2 ref={heading} tabIndex={-1} className="headline text-2xl outline-none">
              {t(`tools.${slug}.done`)}
            </h2>
          </div>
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
          <div className="-mx-2 -mb-2 flex justify-between">
            <Button variant="quiet" icon={ArrowLeft} onClick={backToSettings}>
              {t('result.back')}
            </Button>
            <Button variant="quiet" icon={RotateCcw} onClick={startOver}>
              {t('result.startOver')}
            </Button>
          </div>
        </section>
        <CarryOn output={output} />
      </div>

      <div className="space-y-4">
        <Report output={output} />
      </div>
    </div>
  );
}
