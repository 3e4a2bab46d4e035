import { t } from 'i18next';
import type { ToolOptions } from '../../catalogue/catalogue';
import { bind, choicesOf } from '../../controls/bind';
import { LengthField } from '../../controls/LengthField';
import type { Paper } from '../../controls/paper';
import { OrientationField, PaperField, type Orientation } from '../../controls/PaperFields';
import { Checkbox } from '../../design/Choices';
import { Segments } from '../../design/Segments';
import type { Input } from '../../inputs/input';
import { Awaiting } from '../../live/Awaiting';
import { LivePreview } from '../../live/LivePreview';
import { jsonOf, runAside } from '../../live/runAside';
import { needsStandIn, sourceFor } from '../../live/standIn';
import { useLive } from '../../live/useLive';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll, parsePages } from '../../pages/pageRanges';
import type { Inspection } from '../inspect/inspection';
import { defineView, type ToolProps } from '../toolView';
import { pagesOnSide, pagesWhereSizeChanges, sideCount } from './sheets';

const PER_SHEET = [2, 4, 6, 8, 9, 16] as const;
const SPACING = { handout: { margin: 18, gap: 12 }, booklet: { margin: 0, gap: 0 } };

interface NUpSettings {
  layout: keyof typeof SPACING;
  perSheet: (typeof PER_SHEET)[number];
  order: NonNullable<ToolOptions['n-up']['order']>;
  rightToLeft: boolean;
  paper: Paper | 'auto';
  orientation: Orientation;
  margin: number;
  gap: number;
  border: boolean;
  pages: string;
}

export default defineView<'n-up', NUpSettings>({
  initial: {
    layout: 'handout',
    perSheet: 2,
    order: 'across',
    rightToLeft: false,
    paper: 'auto',
    orientation: 'auto',
    ...SPACING.handout,
    border: false,
    pages: '',
  },
  options: ({ layout, perSheet, order, orientation, pages, ...rest }) => ({
    ...rest,
    ...(layout === 'booklet' ? { booklet: true } : { perSheet, order, orientation }),
    pages: orAll(pages),
  }),
  Pages: Sheets,
  Settings: (props) => (
    <>
      <Segments
        label={t('tools.n-up.layout')}
        choices={choicesOf(t('tools.n-up.layouts', { returnObjects: true }))}
        value={props.settings.layout}
        onChange={(layout) => props.change({ layout, ...SPACING[layout] })}
      />
      {props.settings.layout === 'handout' && (
        <>
          <Segments
            {...bind(props, 'perSheet')}
            label={t('tools.n-up.perSheet')}
            choices={PER_SHEET.map((value) => ({ value, label: t('inspect.number', { value }) }))}
          />
          <Segments
            {...bind(props, 'order')}
            label={t('tools.n-up.order')}
            choices={choicesOf(t('tools.n-up.orders', { returnObjects: true }))}
          />
          <OrientationField {...bind(props, 'orientation')} />
        </>
      )}
      <PaperField<'auto'>
        {...bind(props, 'paper')}
        other={{ value: 'auto', label: t('tools.n-up.samePaper') }}
      />
      <div className="grid grid-cols-2 gap-3">
        <LengthField {...bind(props, 'margin')} label={t('controls.margin')} />
        <LengthField {...bind(props, 'gap')} label={t('tools.n-up.gap')} />
      </div>
      <Checkbox {...bind(props, 'border')} label={t('tools.n-up.border')} />
      <Checkbox {...bind(props, 'rightToLeft')} label={t('tools.n-up.rightToLeft')} />
      <AllPagesField {...props} />
    </>
  ),
  asStep: {
    settingsOf: ({ booklet, ...same }) =>
      ({ ...same, layout: booklet ? 'booklet' : 'handout' }) as Partial<NUpSettings>,
  },
});

/** The grid depends on the sizes of all pages, and a stand-in's blank ones copy the page before. */
function useSizeChanges(input: Input | undefined) {
  const files = input?.state === 'open' && needsStandIn(input) ? [input] : [];
  return useLive(files[0] ? String(files[0].id) : null, async (signal) =>
    pagesWhereSizeChanges(await jsonOf<Inspection>(await runAside('inspect', files, {}, signal))),
  );
}

function Sheets({
  inputs: [input],
  settings: { layout, perSheet, pages },
}: ToolProps<NUpSettings>) {
  const sizeChanges = useSizeChanges(input);
  if (input?.state !== 'open') return null;
  if (sizeChanges.busy) return <Awaiting reading={sizeChanges} />;
  const booklet = layout === 'booklet';
  const chosen = parsePages(orAll(pages), input.pageCount ?? 0);
  const pagesFor = (side: number) => [
    chosen[0] ?? 1,
    ...(sizeChanges.value ?? []),
    ...pagesOnSide(chosen, side, perSheet, booklet),
  ];
  return (
    <LivePreview
      count={Math.max(sideCount(chosen.length, perSheet, booklet), 1)}
      proofAt={(side) => ({ sources: [sourceFor(input, pagesFor(side))], page: side })}
      note={(side) =>
        booklet
          ? t(`tools.n-up.${side % 2 === 1 ? 'front' : 'back'}`, { sheet: Math.ceil(side / 2) })
          : undefined
      }
    />
  );
}
