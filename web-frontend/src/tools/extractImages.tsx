import { t } from 'i18next';
import type { ToolOptions } from '../catalogue/catalogue';
import { bind, choicesOf } from '../controls/bind';
import { Choices } from '../design/Choices';
import { NumberField } from '../design/NumberField';
import { useChosenPage } from '../live/useChosenPage';
import { useTrial } from '../live/useTrial';
import { AllPagesField } from '../pages/PagePicker';
import { orAll } from '../pages/pageRanges';
import { PictureGallery } from '../result/PictureGallery';
import { Pane } from '../viewer/Pane';
import { Viewer } from '../viewer/Viewer';
import { filesOf } from '../workbench/carry';
import { defineView, type ToolProps } from './toolView';

interface ExtractSettings {
  format: NonNullable<ToolOptions['extract-images']['format']>;
  minSize: number;
  pages: string;
}

// A page can be tiled from thousands.
const MOST_SHOWN = 60;

export default defineView<'extract-images', ExtractSettings>({
  initial: { format: 'original', minSize: 1, pages: '' },
  options: (settings) => ({ ...settings, pages: orAll(settings.pages) }),
  Pages: ImagesOfPage,
  Settings: (props) => (
    <>
      <Choices
        {...bind(props, 'format')}
        label={t('controls.format')}
        choices={choicesOf(t('tools.extract-images.formats', { returnObjects: true }))}
      />
      <NumberField
        {...bind(props, 'minSize')}
        {...t('tools.extract-images.minSize', { returnObjects: true })}
        min={1}
      />
      <AllPagesField {...props} />
    </>
  ),
  asStep: {},
});

function ImagesOfPage({ inputs: [input], settings }: ToolProps<ExtractSettings>) {
  const { steps, page, trial } = useChosenPage(input, settings.pages);
  const { value, failure, busy } = useTrial(trial, (output) => Promise.resolve(filesOf(output)));
  if (input?.state !== 'open') return null;
  // That one page has no image is no fault.
  const hasNone = failure && 'refusal' in failure && failure.refusal.code === 'no_matches';
  const found = hasNone && !busy ? [] : value;
  return (
    <Viewer
      {...steps}
      busy={busy}
      failure={hasNone ? undefined : failure}
      note={found && t('tools.extract-images.found', { page, count: found.length })}
    >
      <Pane preview={input.preview} page={page} label={t('viewer.original')} />
      <div className="grid overflow-y-auto p-3">
        {found?.length === 0 ? (
          <p className="m-auto max-w-56 text-center text-sm text-muted">
            {t('tools.extract-images.none')}
          </p>
        ) : (
          <div>{found && <PictureGallery files={found.slice(0, MOST_SHOWN)} />}</div>
        )}
      </div>
    </Viewer>
  );
}
