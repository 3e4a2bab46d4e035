import { t } from 'i18next';
import { ImagePlus } from 'lucide-react';
import { bind, choicesOf } from '../../controls/bind';
import { Button } from '../../design/Button';
import { Checkbox } from '../../design/Choices';
import { Segments } from '../../design/Segments';
import { Slider } from '../../design/Slider';
import { TextArea } from '../../design/TextField';
import { FileRow } from '../../inputs/FileRow';
import type { Input } from '../../inputs/input';
import { PageForPagePreview } from '../../live/LivePreview';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { useWorkbench } from '../../workbench/useWorkbench';
import { defineView, type ToolProps } from '../toolView';
import { LetteringFields, PlacementFields, type Lettering, type Placement } from './StampFields';

type Kind = 'text' | 'artwork';

interface WatermarkSettings extends Lettering, Placement {
  /** What the user asked for. A second file makes it artwork whatever this says. */
  kind: Kind;
  text: string;
  fitted: boolean;
  scale: number;
  opacity: number;
  /** Words usually slant and a logo does not, so each keeps its own. */
  rotations: Record<Kind, number>;
  tile: boolean;
  behind: boolean;
  pages: string;
}

const kindOf = ({ kind }: WatermarkSettings, inputs: readonly Input[]) =>
  inputs.length > 1 ? 'artwork' : kind;

const percent = (fraction: number) => t('run.percent', { fraction });

export default defineView<'watermark', WatermarkSettings>({
  initial: {
    kind: 'text',
    text: t('tools.watermark.example'),
    fitted: true,
    fontSize: 48,
    color: '#808080',
    bold: false,
    scale: 0.5,
    opacity: 0.3,
    rotations: { text: 45, artwork: 0 },
    position: 'center',
    margin: 36,
    tile: false,
    behind: false,
    pages: '',
  },
  options(settings, inputs) {
    const { opacity, position, margin, tile, behind, text, color, bold, scale } = settings;
    const kind = kindOf(settings, inputs);
    const fontSize = settings.fitted ? undefined : settings.fontSize;
    return {
      ...(kind === 'text' ? { text, color, bold, fontSize } : { scale }),
      ...{ opacity, position, margin, tile, behind },
      rotation: settings.rotations[kind],
      pages: orAll(settings.pages),
    };
  },
  missing(settings, inputs) {
    if (kindOf(settings, inputs) === 'artwork') return inputs.length > 1 ? undefined : 'artwork';
    return settings.text.trim() ? undefined : 'text';
  },
  Pages: PageForPagePreview,
  Settings: WatermarkFields,
  asStep: {
    Settings: Look,
    settingsOf: ({ rotation, ...same }) =>
      ({
        ...same,
        fitted: same.fontSize === undefined,
        ...(rotation !== undefined && { rotations: { text: rotation, artwork: rotation } }),
      }) as Partial<WatermarkSettings>,
  },
});

function WatermarkFields(props: ToolProps<WatermarkSettings>) {
  const { settings, inputs, change } = props;
  const remove = useWorkbench((bench) => bench.remove);
  const kind = kindOf(settings, inputs);
  return (
    <>
      <Segments
        label={t('tools.watermark.kind')}
        choices={choicesOf(t('tools.watermark.kinds', { returnObjects: true }))}
        value={kind}
        onChange={(kind) => {
          if (inputs[1]) remove(inputs[1].id);
          change({ kind });
        }}
      />
      {kind === 'artwork' && <ArtworkFile {...props} />}
      <Look {...props} />
    </>
  );
}

function Look(props: ToolProps<WatermarkSettings>) {
  const { settings, inputs, change } = props;
  const kind = kindOf(settings, inputs);
  return (
    <>
      {kind === 'text' ? <TextFields {...props} /> : <ArtworkScale {...props} />}
      <Slider
        {...bind(props, 'opacity')}
        label={t('tools.watermark.opacity')}
        min={0.05}
        max={1}
        step={0.05}
        reading={percent(settings.opacity)}
      />
      <Slider
        label={t('tools.watermark.rotation')}
        min={-180}
        max={180}
        step={5}
        value={settings.rotations[kind]}
        reading={t('controls.degrees', { degrees: settings.rotations[kind] })}
        onChange={(degrees) => change({ rotations: { ...settings.rotations, [kind]: degrees } })}
      />
      <Checkbox {...bind(props, 'tile')} label={t('tools.watermark.tile')} />
      {!settings.tile && <PlacementFields {...props} />}
      <Checkbox
        {...bind(props, 'behind')}
        {...t('tools.watermark.behind', { returnObjects: true })}
      />
      <AllPagesField {...props} />
    </>
  );
}

function TextFields(props: ToolProps<WatermarkSettings>) {
  return (
    <>
      <TextArea {...bind(props, 'text')} label={t('tools.watermark.text')} />
      <Checkbox {...bind(props, 'fitted')} label={t('tools.watermark.fitted')} />
      <LetteringFields {...props} fitted={props.settings.fitted} />
    </>
  );
}

function ArtworkFile({ inputs: [, artwork], browse }: ToolProps<WatermarkSettings>) {
  return (
    <div className="grid grid-cols-1 gap-2">
      {artwork && <FileRow input={artwork} />}
      <Button icon={ImagePlus} onClick={browse}>
        {artwork ? t('files.replace') : t('tools.watermark.choose')}
      </Button>
    </div>
  );
}

function ArtworkScale(props: ToolProps<WatermarkSettings>) {
  return (
    <Slider
      {...bind(props, 'scale')}
      label={t('tools.watermark.scale')}
      min={0.05}
      max={1}
      step={0.05}
      reading={percent(props.settings.scale)}
    />
  );
}
