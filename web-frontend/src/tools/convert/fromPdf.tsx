/** What the pages that turn a PDF into another program's file have in common. */
import { ScanText } from 'lucide-react';
import type { ComponentType } from 'react';
import { ToolIcon } from '../../catalogue/ToolIcon';
import { Checkbox } from '../../design/Choices';
import { Notice } from '../../design/Notice';
import { Verbatim } from '../../design/Verbatim';
import type { Output } from '../../engine/runTool';
import type { Input } from '../../inputs/input';
import { AllPagesField, PagePicker } from '../../pages/PagePicker';
import { orAll } from '../../pages/pageRanges';
import { Artifacts } from '../../result/Artifacts';
import { useServer } from '../../server/capabilities';
import { useWorkbench } from '../../workbench/useWorkbench';
import { ENGLISH, lackOfLanguage, LanguagesField, type Languages } from '../ocr/LanguagesField';
import type { ToolProps, ToolView } from '../toolView';
import { t } from './strings';

type Slug = 'pdf-to-word' | 'pdf-to-excel' | 'pdf-to-powerpoint' | 'pdf-to-html';

export interface Shared extends Languages {
  pages: string;
  /** Null until the user decides: a scan is then recognized, where the server can. */
  ocrFirst: boolean | null;
}

type Loose<Own> = { [Name in keyof Own]?: Own[Name] | undefined };

const whyNoOcr = ({ capabilities }: ReturnType<typeof useServer.getState>) =>
  capabilities?.facilities.ocr?.unavailable;

const recognizes = ({ ocrFirst }: Shared, [input]: readonly Input[]) =>
  ocrFirst ?? (input?.isScan === true && !whyNoOcr(useServer.getState()));

/** `own` holds the tool's other options, as they start. `Fields` sets them. */
export function fromPdf<Own extends object>(
  slug: Slug,
  own: Own,
  Fields: ComponentType<ToolProps<Shared & Own>> = () => null,
): ToolView<Shared & Own, Loose<Own> & { pages?: string | number | undefined }> {
  // TypeScript cannot see that some of Shared is some of Shared & Own, whatever Own is.
  const shared = (props: ToolProps<Shared & Own>) => props as unknown as ToolProps<Shared>;
  const ownOf = (settings: Own) =>
    Object.fromEntries(Object.keys(own).map((name) => [name, settings[name as keyof Own]])) as Own;
  const OwnSettings = (props: ToolProps<Shared & Own>) => (
    <>
      <Fields {...props} />
      <AllPagesField {...shared(props)} />
    </>
  );
  return {
    initial: { ...own, ...ENGLISH, pages: '', ocrFirst: null },
    ofOneFile: { ocrFirst: null } as Partial<Shared & Own>,
    options: (settings) => ({ ...ownOf(settings), pages: orAll(settings.pages) }),
    looksForScans: true,
    firstStep(settings, inputs) {
      const options = { languages: settings.languages, pages: orAll(settings.pages) };
      return recognizes(settings, inputs) ? { tool: 'ocr', options } : undefined;
    },
    missing(settings, inputs) {
      // Until then, it is not known whether the file is a scan.
      if (inputs[0]?.state === 'opening') return 'opening';
      return recognizes(settings, inputs) ? lackOfLanguage(settings) : undefined;
    },
    Pages: (props) => <PagePicker {...shared(props)} />,
    Settings: (props) => (
      <>
        <OcrFirst {...shared(props)} />
        <OwnSettings {...props} />
      </>
    ),
    Report: ({ output }) => <Converted slug={slug} output={output} />,
    // There, OCR is a step of its own.
    asStep: { Settings: OwnSettings, missing: () => undefined },
  };
}

function OcrFirst(props: ToolProps<Shared>) {
  const { settings, inputs, change } = props;
  const unavailable = useServer(whyNoOcr);
  const isOn = recognizes(settings, inputs);
  return (
    <>
      {inputs[0]?.isScan && (
        <Notice tone="info" icon={ScanText} role="status" heading={t('scan.found')}>
          {t('scan.first')} {unavailable}
        </Notice>
      )}
      {(!unavailable || isOn) && (
        <Checkbox
          {...t('scan.ocrFirst', { returnObjects: true })}
          value={isOn}
          onChange={(ocrFirst) => change({ ocrFirst })}
        />
      )}
      {isOn && <LanguagesField {...props} />}
    </>
  );
}

function Converted({ slug, output }: { slug: Slug; output: Output }) {
  const tool = useWorkbench((bench) => bench.tool);
  return (
    <>
      <div className="flex flex-col items-center justify-center gap-2 rounded-card border bg-sunken p-6 text-center lg:min-h-56">
        <ToolIcon tool={tool} className="mb-2 size-16! rounded-2xl!" />
        <Verbatim className="font-semibold wrap-anywhere">{output.file.name}</Verbatim>
        <p className="text-sm text-muted">{t(`opensIn.${slug}`)}</p>
      </div>
      <Artifacts artifacts={output.artifacts} />
    </>
  );
}
