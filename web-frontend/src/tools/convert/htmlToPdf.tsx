import { t as common } from 'i18next';
import { bind, choicesOf } from '../../controls/bind';
import { LengthField } from '../../controls/LengthField';
import type { Paper } from '../../controls/paper';
import { OrientationField, PaperField, type Orientation } from '../../controls/PaperFields';
import { Checkbox } from '../../design/Choices';
import { Disclosure } from '../../design/Disclosure';
import { Segments } from '../../design/Segments';
import { Slider } from '../../design/Slider';
import { TextField } from '../../design/TextField';
import { Placeholders } from '../stamps/Placeholders';
import { defineView, type ToolProps } from '../toolView';
import { t } from './strings';

interface PrintSettings {
  paper: Paper | 'own';
  orientation: Orientation;
  setsMargin: boolean;
  margin: number;
  header: string;
  footer: string;
  scale: number;
  backgrounds: boolean;
  media: 'print' | 'screen';
  entry: string;
}

const ifTyped = (text: string) => (text.trim() ? text : undefined);

export default defineView<'html-to-pdf', PrintSettings>({
  initial: {
    paper: 'own',
    orientation: 'auto',
    setsMargin: false,
    margin: 36,
    header: '',
    footer: '',
    scale: 100,
    backgrounds: true,
    media: 'print',
    entry: '',
  },
  ofOneFile: { entry: '' },
  options: ({ paper, setsMargin, margin, header, footer, entry, ...others }) => ({
    ...others,
    paper: paper === 'own' ? undefined : paper,
    margin: setsMargin ? margin : undefined,
    header: ifTyped(header),
    footer: ifTyped(footer),
    entry: ifTyped(entry),
  }),
  Settings: (props) => (
    <>
      <p className="text-xs leading-relaxed text-muted">{t('html.alone')}</p>
      <PaperField {...bind(props, 'paper')} other={{ value: 'own', label: t('html.ownPaper') }} />
      <OrientationField {...bind(props, 'orientation')} />
      <Checkbox {...bind(props, 'setsMargin')} {...t('html.ownMargin', { returnObjects: true })} />
      {props.settings.setsMargin && (
        <LengthField {...bind(props, 'margin')} label={common('controls.margin')} />
      )}
      <Placeholders>
        <TextField {...bind(props, 'header')} label={t('html.header')} />
        <TextField {...bind(props, 'footer')} label={t('html.footer')} />
      </Placeholders>
      <MoreSettings {...props} />
    </>
  ),
  asStep: { settingsOf: (options) => ({ ...options, setsMargin: options.margin !== undefined }) },
});

function MoreSettings(props: ToolProps<PrintSettings>) {
  const { scale } = props.settings;
  return (
    <Disclosure label={t('html.more')} open={props.faulty === 'entry' || undefined}>
      <Slider
        {...bind(props, 'scale')}
        label={t('html.scale')}
        min={10}
        max={200}
        step={5}
        reading={common('run.percent', { fraction: scale / 100 })}
      />
      <Checkbox
        {...bind(props, 'backgrounds')}
        {...t('html.backgrounds', { returnObjects: true })}
      />
      <Segments
        {...bind(props, 'media')}
        label={t('html.media')}
        choices={choicesOf(t('html.medias', { returnObjects: true }))}
      />
      <TextField {...bind(props, 'entry')} {...t('html.entry', { returnObjects: true })} />
    </Disclosure>
  );
}
