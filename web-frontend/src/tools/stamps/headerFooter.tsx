import { t } from 'i18next';
import { bind } from '../../controls/bind';
import { LengthField } from '../../controls/LengthField';
import { NumberField } from '../../design/NumberField';
import { labelClass, TextField } from '../../design/TextField';
import { PageForPagePreview } from '../../live/LivePreview';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { defineView } from '../toolView';
import { Placeholders } from './Placeholders';
import { LetteringFields, type Lettering } from './StampFields';

const BANDS = ['header', 'footer'] as const;
const SIDES = ['Left', 'Center', 'Right'] as const;
const SLOTS = BANDS.flatMap((band) => SIDES.map((side) => `${band}${side}` as const));

interface HeaderFooterSettings extends Lettering, Record<(typeof SLOTS)[number], string> {
  start: number;
  margin: number;
  pages: string;
}

export default defineView<'header-footer', HeaderFooterSettings>({
  initial: {
    headerLeft: '',
    headerCenter: '{filename}',
    headerRight: '',
    footerLeft: '',
    footerCenter: t('tools.header-footer.example'),
    footerRight: '',
    start: 1,
    margin: 28,
    fontSize: 10,
    color: '#000000',
    bold: false,
    pages: '',
  },
  options: (settings) => ({
    ...settings,
    ...Object.fromEntries(SLOTS.map((slot) => [slot, settings[slot].trim() || undefined])),
    pages: orAll(settings.pages),
  }),
  missing: (settings) => (SLOTS.some((slot) => settings[slot].trim()) ? undefined : 'text'),
  Pages: PageForPagePreview,
  Settings: (props) => (
    <>
      <Placeholders>
        {BANDS.map((band) => (
          <fieldset key={band} className="space-y-1.5">
            <legend className={labelClass}>{t(`tools.header-footer.${band}`)}</legend>
            {SIDES.map((side) => (
              <TextField
                key={side}
                {...bind(props, `${band}${side}`)}
                label={t(`tools.header-footer.slot.${band}${side}`)}
                hideLabel
                placeholder={t(`tools.header-footer.side.${side}`)}
                style={{ textAlign: side.toLowerCase() as Lowercase<typeof side> }}
              />
            ))}
          </fieldset>
        ))}
      </Placeholders>
      <div className="grid grid-cols-2 gap-3">
        <NumberField {...bind(props, 'start')} label={t('stamps.start')} />
        <LengthField {...bind(props, 'margin')} label={t('stamps.margin')} />
      </div>
      <LetteringFields {...props} />
      <AllPagesField {...props} />
    </>
  ),
  asStep: {
    settingsOf: (options) =>
      ({ headerCenter: '', footerCenter: '', ...options }) as Partial<HeaderFooterSettings>,
  },
});
