import { t } from 'i18next';
import { bind } from '../controls/bind';
import { LengthField } from '../controls/LengthField';
import type { Paper } from '../controls/paper';
import { OrientationField, PaperField, type Orientation } from '../controls/PaperFields';
import { SortableFiles } from '../inputs/SortableFiles';
import { LivePreview } from '../live/LivePreview';
import { locate, totalPages } from '../live/locate';
import { defineView } from './toolView';

interface PictureSettings {
  paper: Paper | 'fit';
  orientation: Orientation;
  margin: number;
}

export default defineView<'images-to-pdf', PictureSettings>({
  initial: { paper: 'fit', orientation: 'auto', margin: 0 },
  options: ({ paper, orientation, margin }) =>
    paper === 'fit' ? { margin } : { paper, orientation, margin },
  Files: ({ inputs }) => <SortableFiles inputs={inputs} compact />,
  filesBesidePages: true,
  Pages: ({ inputs }) => (
    <LivePreview
      count={totalPages(inputs)}
      note={(position) => locate(inputs, position)?.input.file.name}
      proofAt={(position) => {
        const place = locate(inputs, position);
        return place && { sources: [{ input: place.input }], page: place.page };
      }}
    />
  ),
  Settings: (props) => (
    <>
      <PaperField<'fit'>
        {...bind(props, 'paper')}
        other={{ value: 'fit', label: t('tools.images-to-pdf.fit') }}
      />
      {props.settings.paper !== 'fit' && <OrientationField {...bind(props, 'orientation')} />}
      <LengthField {...bind(props, 'margin')} label={t('controls.margin')} />
      <p className="text-xs leading-relaxed text-muted">{t('tools.images-to-pdf.untouched')}</p>
    </>
  ),
  asStep: {},
});
