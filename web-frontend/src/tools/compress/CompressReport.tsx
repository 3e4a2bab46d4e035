import { useTranslation } from 'react-i18next';
import { parseJson } from '../../engine/artifacts';
import type { Output } from '../../engine/runTool';
import { useResultPreview } from '../../preview/useResultPreview';
import { Pane } from '../../viewer/Pane';
import { usePosition } from '../../viewer/usePosition';
import { Viewer } from '../../viewer/Viewer';
import { useWorkbench } from '../../workbench/useWorkbench';
import { SizeTable, type SizeReport } from './SizeTable';

/** What was saved, what it did to the look, and where the bytes are. */
export function CompressReport({ output: { file, pageCount, artifacts } }: { output: Output }) {
  const { t } = useTranslation();
  const input = useWorkbench((bench) => bench.inputs[0]);
  const steps = usePosition(pageCount ?? input?.pageCount ?? 1);
  const preview = useResultPreview(file);
  const report = artifacts.find(({ kind }) => kind === 'size-report');
  const [before, after] = [input?.file.size ?? file.size, file.size];
  // Rounded down, so that it never claims more than it saved, nor 100%.
  const saved = Math.floor((100 * (before - after)) / before) / 100;

  return (
    <>
      <p className="flex flex-wrap items-baseline gap-x-4 card px-5 py-4">
        <strong className="headline text-4xl">
          {saved > 0 ? t('tools.compress.saved', { saved }) : t('tools.compress.noSmaller')}
        </strong>
        <span className="text-muted tabular-nums">
          {t('tools.compress.fromTo', { before, after })}
        </span>
      </p>
      <Viewer {...steps} note={t('tools.compress.compareHint')}>
        <Pane
          preview={input?.preview}
          page={steps.position}
          label={t('viewer.original')}
          caption={t('tools.compress.beforeSize', { size: before })}
        />
        <Pane
          preview={preview}
          page={steps.position}
          label={t('viewer.result')}
          caption={t('tools.compress.afterSize', { size: after })}
        />
      </Viewer>
      {report && <SizeTable report={parseJson(report) as SizeReport} />}
    </>
  );
}
