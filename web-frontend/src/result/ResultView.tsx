import { ArrowLeft, RotateCcw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import type { Output } from '../engine/runTool';
import { ServerCopies } from '../workbench/ServerCopies';
import { useWorkbench } from '../workbench/useWorkbench';
import { CarryOn } from './CarryOn';
import { ResultFiles } from './ResultFiles';
import { ResultSummary } from './ResultSummary';

export function ResultView({ output }: { output: Output }) {
  const { t } = useTranslation();
  const { Summary = ResultSummary, Report = ResultFiles } = useWorkbench((bench) => bench.view);
  const backToSettings = useWorkbench((bench) => bench.backToSettings);
  const startOver = useWorkbench((bench) => bench.startOver);

  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="gap-4 max-lg:contents lg:top-4 lg:order-last lg:grid lg:grid-cols-1 lg:not-has-open:sticky">
        <section className="grid grid-cols-1 gap-4 card p-5">
          <Summary output={output} />
          <div className="-mx-2 -mb-2 flex justify-between">
            <Button variant="quiet" icon={ArrowLeft} onClick={backToSettings}>
              {t('result.back')}
            </Button>
            <Button variant="quiet" icon={RotateCcw} onClick={startOver}>
              {t('result.startOver')}
            </Button>
          </div>
        </section>
        {/* On a phone a report is read first, while a grid of pages may have no end. */}
        <div className={`empty:hidden ${Report === ResultFiles ? '' : 'order-last'}`}>
          <CarryOn output={output} />
        </div>
      </div>

      <div className="space-y-4">
        <ServerCopies />
        <Report output={output} />
      </div>
    </div>
  );
}
