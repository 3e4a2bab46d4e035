import { t } from 'i18next';
import type { ToolOptions } from '../catalogue/catalogue';
import { bind, choicesOf } from '../controls/bind';
import { NumberField } from '../design/NumberField';
import { Segments } from '../design/Segments';
import { Slider } from '../design/Slider';
import { useProof } from '../live/LivePreview';
import { useChosenPage } from '../live/useChosenPage';
import { AllPagesField } from '../pages/PagePicker';
import { orAll } from '../pages/pageRanges';
import { Pane } from '../viewer/Pane';
import { Viewer } from '../viewer/Viewer';
import { defineView, type ToolProps } from './toolView';

interface ImageSettings {
  format: NonNullable<ToolOptions['pdf-to-images']['format']>;
  dpi: number;
  quality: number;
  pages: string;
}

const RESOLUTIONS = [
  { name: 'screen', dpi: 96 },
  { name: 'everyday', dpi: 150 },
  { name: 'print', dpi: 300 },
] as const;

export default defineView<'pdf-to-images', ImageSettings>({
  initial: { format: 'png', dpi: 150, quality: 85, pages: '' },
  options: ({ format, dpi, quality, pages }) => ({
    format,
    dpi,
    quality: format === 'jpeg' ? quality : undefined,
    pages: orAll(pages),
  }),
  Pages: PageAsImage,
  Settings: (props) => (
    <>
      <Segments
        {...bind(props, 'format')}
        label={t('controls.format')}
        choices={choicesOf(t('tools.pdf-to-images.formats', { returnObjects: true }))}
      />
      {props.settings.format === 'jpeg' && (
        <Slider
          {...bind(props, 'quality')}
          label={t('tools.pdf-to-images.quality')}
          min={10}
          max={100}
          step={5}
          reading={t('inspect.number', { value: props.settings.quality })}
        />
      )}
      <Segments
        {...bind(props, 'dpi')}
        label={t('tools.pdf-to-images.resolution')}
        choices={RESOLUTIONS.map(({ name, dpi }) => ({
          value: dpi,
          label: t(`tools.pdf-to-images.${name}`),
        }))}
      />
      <NumberField {...bind(props, 'dpi')} label={t('tools.pdf-to-images.dpi')} min={1} />
      <AllPagesField {...props} />
    </>
  ),
  asStep: {},
});

function PageAsImage({ inputs: [input], settings }: ToolProps<ImageSettings>) {
  const { steps, page, trial } = useChosenPage(input, settings.pages);
  const { status, shown, result } = useProof({ ...trial, page: 1 });
  if (input?.state !== 'open') return null;
  return (
    <Viewer
      {...steps}
      {...status}
      note={result && t('viewer.pageSize', { page, size: result.size })}
    >
      <Pane
        {...shown}
        label={t('viewer.result')}
        overlay={(pixels) => (
          <span className="absolute right-1 bottom-1 rounded-md bg-terminal px-1.5 py-0.5 text-xs text-on-terminal tabular-nums">
            {t('result.pixels', { ...pixels })}
          </span>
        )}
      />
    </Viewer>
  );
}
