import { t } from 'i18next';
import { Scan, Undo2 } from 'lucide-react';
import { LengthField } from '../../controls/LengthField';
import { Button } from '../../design/Button';
import { labelClass } from '../../design/TextField';
import { useProof } from '../../live/LivePreview';
import { sourceFor } from '../../live/standIn';
import { AllPagesField } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import type { Preview } from '../../preview/preview';
import { Pane } from '../../viewer/Pane';
import { usePosition } from '../../viewer/usePosition';
import { Viewer } from '../../viewer/Viewer';
import { defineView, type ToolProps } from '../toolView';
import { CropFrame } from './CropFrame';
import { aroundContent, isCropped, NO_MARGINS, SIDES, type Margins } from './margins';

interface CropSettings {
  margins: Margins;
  pages: string;
}

export default defineView<'crop', CropSettings>({
  initial: { margins: NO_MARGINS, pages: '' },
  options: ({ margins, pages }) => ({ margins, pages: orAll(pages) }),
  missing: ({ margins }) => (isCropped(margins) ? undefined : 'crop'),
  Pages: CropPages,
  Settings: (props) => (
    <>
      <fieldset>
        <legend className={labelClass}>{t('tools.crop.margins')}</legend>
        <div className="grid grid-cols-2 gap-3 [&_label]:font-normal">
          {SIDES.map((side) => (
            <LengthField
              key={side}
              label={t(`tools.crop.side.${side}`)}
              invalid={props.faulty === 'margins' || props.faulty === `margins.${side}`}
              value={props.settings.margins[side]}
              onChange={(length) => {
                props.change({ margins: { ...props.settings.margins, [side]: length } });
              }}
            />
          ))}
        </div>
        <p className="mt-2 text-xs leading-relaxed text-muted">{t('tools.crop.hides')}</p>
      </fieldset>
      <AllPagesField {...props} />
    </>
  ),
  asStep: { missing: ({ margins }) => (isCropped(margins) ? undefined : 'margins') },
});

function CropPages({ inputs: [input], settings: { margins }, change }: ToolProps<CropSettings>) {
  const steps = usePosition(input?.pageCount ?? 0);
  const page = steps.position;
  const cropping = input && isCropped(margins);
  const { status, shown } = useProof(
    cropping ? { sources: [sourceFor(input, [page])], page } : null,
  );
  if (input?.state !== 'open') return null;
  const original = { preview: input.preview, page };

  async function trim(preview: Preview) {
    const margins = await contentMargins(preview, page).catch(() => null);
    change({ margins: margins ?? NO_MARGINS });
  }

  return (
    <>
      <Viewer {...steps} {...status} note={t('tools.crop.how')}>
        <Pane
          {...original}
          label={t('viewer.original')}
          caption={t('viewer.original')}
          overlay={(size) => (
            <CropFrame page={size} margins={margins} onChange={(margins) => change({ margins })} />
          )}
        />
        <Pane
          {...(cropping ? shown : original)}
          label={t('viewer.result')}
          caption={t('viewer.result')}
        />
      </Viewer>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button
          icon={Scan}
          disabled={!input.preview}
          onClick={() => input.preview && void trim(input.preview)}
        >
          {t('tools.crop.trim')}
        </Button>
        <Button icon={Undo2} onClick={() => change({ margins: NO_MARGINS })}>
          {t('tools.crop.reset')}
        </Button>
      </div>
    </>
  );
}

const TRIM_PIXELS = 1000;

async function contentMargins(preview: Preview, page: number): Promise<Margins | null> {
  const { canvas, size } = await preview.paint(
    page,
    ({ width, height }) => TRIM_PIXELS / Math.max(width, height),
    new AbortController().signal,
  );
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  return pixels ? aroundContent(pixels, size) : null;
}
