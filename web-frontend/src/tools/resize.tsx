import { t } from 'i18next';
import type { ToolOptions } from '../catalogue/catalogue';
import { bind, choicesOf } from '../controls/bind';
import { LengthField } from '../controls/LengthField';
import type { Paper } from '../controls/paper';
import { OrientationField, PaperField, type Orientation } from '../controls/PaperFields';
import { Choices } from '../design/Choices';
import { PageForPagePreview } from '../live/LivePreview';
import { AllPagesField } from '../pages/PagePicker';
import { orAll } from '../pages/pageRanges';
import { defineView } from './toolView';

interface ResizeSettings {
  paper: Paper | 'custom';
  width: number;
  height: number;
  orientation: Orientation;
  fit: NonNullable<ToolOptions['resize']['fit']>;
  margin: number;
  pages: string;
}

export default defineView<'resize', ResizeSettings>({
  initial: {
    paper: 'a4',
    width: 432,
    height: 648,
    orientation: 'auto',
    fit: 'contain',
    margin: 0,
    pages: '',
  },
  options: ({ paper, width, height, pages, ...rest }) => ({
    ...rest,
    ...(paper === 'custom' ? { width, height } : { paper }),
    pages: orAll(pages),
  }),
  Pages: PageForPagePreview,
  Settings: (props) => (
    <>
      <PaperField<'custom'>
        {...bind(props, 'paper')}
        other={{ value: 'custom', label: t('tools.resize.custom') }}
      />
      {props.settings.paper === 'custom' && (
        <div className="grid grid-cols-2 gap-3">
          <LengthField {...bind(props, 'width')} label={t('tools.resize.width')} />
          <LengthField {...bind(props, 'height')} label={t('tools.resize.height')} />
        </div>
      )}
      <OrientationField {...bind(props, 'orientation')} />
      <Choices
        {...bind(props, 'fit')}
        label={t('tools.resize.fit')}
        choices={choicesOf(t('tools.resize.fits', { returnObjects: true }))}
      />
      <LengthField {...bind(props, 'margin')} label={t('controls.margin')} />
      <AllPagesField {...props} />
    </>
  ),
  asStep: {
    settingsOf: (options) =>
      ({ ...options, ...(options.width && { paper: 'custom' }) }) as Partial<ResizeSettings>,
  },
});
