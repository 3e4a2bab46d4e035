import { t } from 'i18next';
import { Eye } from 'lucide-react';
import { useState } from 'react';
import type { ToolOptions } from '../../catalogue/catalogue';
import { bind, choicesOf } from '../../controls/bind';
import { Button } from '../../design/Button';
import { Checkbox, Choices } from '../../design/Choices';
import { NumberField } from '../../design/NumberField';
import { useProof } from '../../live/LivePreview';
import { sourceFor } from '../../live/standIn';
import { Pane } from '../../viewer/Pane';
import { usePosition } from '../../viewer/usePosition';
import { Viewer } from '../../viewer/Viewer';
import { defineView, type ToolProps } from '../toolView';
import { CompressReport } from './CompressReport';

interface CompressSettings {
  level: NonNullable<ToolOptions['compress']['level']>;
  grayscale: boolean;
  hasTarget: boolean;
  megabytes: number;
}

export default defineView<'compress', CompressSettings>({
  initial: { level: 'balanced', grayscale: false, hasTarget: false, megabytes: 2 },
  options: ({ level, grayscale, hasTarget, megabytes }) => ({
    level,
    grayscale,
    targetBytes: hasTarget ? Math.round(megabytes * 1_000_000) : undefined,
  }),
  Pages: Trying,
  Settings: (props) => (
    <>
      <Choices
        {...bind(props, 'level')}
        label={t('tools.compress.level')}
        choices={choicesOf(t('tools.compress.levels', { returnObjects: true }))}
      />
      <Checkbox
        {...bind(props, 'grayscale')}
        {...t('tools.compress.grayscale', { returnObjects: true })}
      />
      <Checkbox
        {...bind(props, 'hasTarget')}
        {...t('tools.compress.hasTarget', { returnObjects: true })}
      />
      {props.settings.hasTarget && (
        <NumberField
          {...bind(props, 'megabytes')}
          label={t('tools.compress.megabytes')}
          invalid={props.faulty === 'targetBytes'}
          min={0}
          step="any"
        />
      )}
    </>
  ),
  Report: CompressReport,
  asStep: {
    settingsOf: ({ targetBytes, ...same }) => ({
      ...same,
      ...(targetBytes && { hasTarget: true, megabytes: targetBytes / 1_000_000 }),
    }),
  },
});

/** Starts only when asked: most users go straight to the run, which wants every core. */
function Trying({ inputs: [input], settings }: ToolProps<CompressSettings>) {
  const [wanted, setWanted] = useState(false);
  const steps = usePosition(input?.pageCount ?? 0);
  const page = steps.position;
  const source = wanted && input ? sourceFor(input, [page]) : undefined;
  const isWhole = !source?.pages;
  // One page's stand-in would meet a target that is meant for them all.
  const overrides = isWhole ? {} : { targetBytes: undefined };
  const { status, shown, result } = useProof(
    source ? { sources: [source], overrides, page } : null,
  );
  if (input?.state !== 'open') return null;

  if (!wanted) {
    return (
      <section className="grid min-h-56 place-content-center justify-items-center gap-3 rounded-card border bg-sunken p-6 text-center">
        <p className="max-w-sm text-sm text-balance text-muted">{t('tools.compress.tryHint')}</p>
        <Button icon={Eye} onClick={() => setWanted(true)}>
          {t('tools.compress.try')}
        </Button>
      </section>
    );
  }
  const caveat = settings.hasTarget ? t('tools.compress.withoutTarget') : t('viewer.asSaved');
  const weight = result && t('tools.compress.wouldBe', { size: result.size });
  return (
    <Viewer {...steps} {...status} note={isWhole ? weight : caveat}>
      <Pane
        preview={input.preview}
        page={page}
        label={t('viewer.original')}
        caption={t('viewer.original')}
      />
      <Pane {...shown} label={t('viewer.result')} caption={t('viewer.result')} />
    </Viewer>
  );
}
