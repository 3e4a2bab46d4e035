import { Download } from 'lucide-react';
import { buttonClass } from '../../design/Button';
import { LongList } from '../../design/LongList';
import type { Output } from '../../engine/runTool';
import { DownloadLink } from '../../result/DownloadLink';
import { ResultHeading } from '../../result/ResultSummary';
import { Warnings } from '../../result/Warnings';
import { StopText } from './StopText';
import { t } from './strings';
import { useReview } from './useReview';

export function CompareSummary({ output }: { output: Output }) {
  const { stops, chosen, choose, json } = useReview(output);
  return (
    <>
      <ResultHeading tone={stops.length === 0 ? 'good' : 'doubtful'}>
        {stops.length === 0 ? t('identical') : t('differences', { count: stops.length })}
      </ResultHeading>
      <Warnings warnings={output.warnings} />
      {stops.length > 0 && (
        <LongList
          label={t('list')}
          count={stops.length}
          current={chosen.stop}
          onCurrent={choose}
          className="-mx-5 max-h-56 border-y lg:max-h-[max(14rem,100dvh-30rem)]"
        >
          {(index, tabIndex) => (
            <button
              type="button"
              tabIndex={tabIndex}
              onClick={() => {
                choose(index);
                // On a phone the pages are out of sight of the list.
                document.querySelector('[data-spreads]')?.scrollIntoView({ block: 'nearest' });
              }}
              className="flex w-full px-5 py-2"
            >
              {stops[index] && <StopText stop={stops[index]} />}
            </button>
          )}
        </LongList>
      )}
      <div className="grid gap-1">
        <DownloadLink
          file={output.file}
          data-testid="download"
          className={buttonClass({ variant: 'primary', size: 'large' })}
        >
          <Download className="size-5" />
          {t('download')}
        </DownloadLink>
        <DownloadLink file={json} className={buttonClass({ variant: 'quiet' })}>
          {t('downloadJson')}
        </DownloadLink>
      </div>
    </>
  );
}
