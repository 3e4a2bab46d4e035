import { useTranslation } from 'react-i18next';
import { Preview } from '../preview/preview';
import { Pane } from '../viewer/Pane';
import { usePosition } from '../viewer/usePosition';
import { Viewer } from '../viewer/Viewer';
import { useWorkbench } from '../workbench/useWorkbench';
import { sourceFor } from './standIn';
import { useTrial, type Trial } from './useTrial';

/** A trial, and the page of its result that shows a page of the real one. */
export interface Proof extends Trial {
  page: number;
}

/** Runs the proof's trial. `shown` is for a `Pane`; the rest is for the `Viewer` round it. */
export function useProof(proof: Proof | null) {
  const { value, ...status } = useTrial(proof, async ({ file, parts }, signal) => {
    const result = parts[0]?.file ?? file;
    return { result, preview: await Preview.ofResult(result, signal) };
  });
  return {
    status,
    shown: { preview: value?.preview, page: proof?.page ?? 1 },
    result: value?.result,
  };
}

interface LivePreviewProps {
  count: number;
  proofAt: (position: number) => Proof | null;
  note?: (position: number) => string | undefined;
}

/** The result as it will be saved, a page at a time. */
export function LivePreview({ count, proofAt, note }: LivePreviewProps) {
  const { t } = useTranslation();
  const steps = usePosition(count);
  const proof = count > 0 ? proofAt(steps.position) : null;
  const { status, shown } = useProof(proof);
  if (!proof) return null;
  return (
    <Viewer {...steps} {...status} note={note?.(steps.position) ?? t('viewer.asSaved')}>
      <Pane {...shown} label={t('viewer.result')} />
    </Viewer>
  );
}

/** For a tool that makes each page of its first file into one page. */
export function PageForPagePreview() {
  const { t } = useTranslation();
  const [input, ...extras] = useWorkbench((bench) => bench.inputs);
  const isReady = useWorkbench(({ view, settings, inputs }) => !view.missing?.(settings, inputs));
  const steps = usePosition(input?.pageCount ?? 0);
  const page = steps.position;
  const sources = input ? [sourceFor(input, [page]), ...extras.map((input) => ({ input }))] : [];
  const { status, shown } = useProof(isReady ? { sources, page } : null);
  if (input?.state !== 'open') return null;
  return (
    <Viewer {...steps} {...status} note={isReady ? t('viewer.asSaved') : undefined}>
      <Pane {...(isReady ? shown : { preview: input.preview, page })} label={t('viewer.result')} />
    </Viewer>
  );
}
