import { t } from 'i18next';
import { Download, Table } from 'lucide-react';
import { bind } from '../../controls/bind';
import { buttonClass } from '../../design/Button';
import { Checkbox } from '../../design/Choices';
import { NumberField } from '../../design/NumberField';
import { TextField } from '../../design/TextField';
import type { Output } from '../../engine/runTool';
import { SortableFiles } from '../../inputs/SortableFiles';
import { LivePreview } from '../../live/LivePreview';
import { locate, totalPages } from '../../live/locate';
import { sourceFor } from '../../live/standIn';
import { DownloadLink } from '../../result/DownloadLink';
import { ResultFiles } from '../../result/ResultFiles';
import { defineView, type ToolProps } from '../toolView';
import { batesLabel, batesRanges, type Numbering } from './batesRanges';
import { LetteringFields, PlacementFields, type Lettering, type Placement } from './StampFields';

interface BatesSettings extends Numbering, Lettering, Placement {
  background: boolean;
}

export default defineView<'bates', BatesSettings>({
  initial: {
    prefix: '',
    suffix: '',
    start: 1,
    digits: 6,
    position: 'bottom-right',
    margin: 18,
    background: false,
    fontSize: 10,
    color: '#000000',
    bold: false,
  },
  options: (settings) => settings,
  // The engine would leave a locked file out, and number the others as if it were not there.
  missing: (_, inputs) =>
    inputs.some(({ state }) => state === 'locked' || state === 'wrongPassword')
      ? 'openFiles'
      : undefined,
  Files: NumberedFiles,
  filesBesidePages: true,
  Pages: ({ inputs, settings }) => (
    <LivePreview
      count={totalPages(inputs)}
      note={(position) => locate(inputs, position)?.input.file.name}
      proofAt={(position) => {
        const place = locate(inputs, position);
        return (
          place && {
            sources: [sourceFor(place.input, [place.page])],
            overrides: { start: settings.start + position - place.page },
            page: place.page,
          }
        );
      }}
    />
  ),
  Settings: (props) => (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField {...bind(props, 'prefix')} label={t('tools.bates.prefix')} />
        <TextField {...bind(props, 'suffix')} label={t('tools.bates.suffix')} />
        <NumberField {...bind(props, 'start')} label={t('stamps.start')} min={0} />
        <NumberField {...bind(props, 'digits')} label={t('tools.bates.digits')} min={1} />
      </div>
      <PlacementFields {...props} />
      <Checkbox
        {...bind(props, 'background')}
        {...t('tools.bates.background', { returnObjects: true })}
      />
      <LetteringFields {...props} />
    </>
  ),
  Report: ({ output }) => (
    <>
      <IndexDownload output={output} />
      <ResultFiles output={output} />
    </>
  ),
  asStep: {},
});

function NumberedFiles({ inputs, settings }: ToolProps<BatesSettings>) {
  const ranges = batesRanges(
    inputs.map(({ pageCount }) => pageCount),
    settings.start,
  );

  function numbersOf(index: number): string {
    const range = ranges[index];
    if (!range) return inputs[index]?.state === 'refused' ? t('tools.bates.skipped') : '';
    const [first, last] = [batesLabel(range.first, settings), batesLabel(range.last, settings)];
    return first === last ? first : t('tools.bates.range', { first, last });
  }

  return (
    <SortableFiles inputs={inputs} compact>
      {(_, index) => (
        <p className="text-xs/5 font-medium wrap-anywhere tabular-nums @max-lg:pl-2 @lg:text-right @lg:whitespace-pre-line">
          {numbersOf(index)}
        </p>
      )}
    </SortableFiles>
  );
}

function IndexDownload({ output: { artifacts } }: { output: Output }) {
  const file = artifacts.find(({ kind }) => kind === 'bates-index')?.file;
  if (!file) return null;
  return (
    <section className="flex flex-wrap items-center gap-3 card px-5 py-4">
      <Table className="size-5 text-muted" strokeWidth={1.5} />
      <div className="flex-1 basis-48">
        <h2 className="font-semibold">{t('tools.bates.index')}</h2>
        <p className="text-sm text-muted">{t('tools.bates.indexHint')}</p>
      </div>
      <DownloadLink file={file} className={buttonClass({})}>
        <Download className="size-4" />
        {t('tools.bates.downloadIndex')}
      </DownloadLink>
    </section>
  );
}
