import { useState } from 'react';
import type { Warning } from '../../engine/wasm';
import { FailedRun } from '../../live/failedRun';
import { runAside } from '../../live/runAside';
import { useLive } from '../../live/useLive';
import { Preview } from '../../preview/preview';
import { usePaintingAcross } from '../../viewer/usePainting';
import { useWorkbench } from '../../workbench/useWorkbench';
import { showsOn, type EditorSettings, type Item } from '../item';
import { completeOf, kindOf } from '../kinds';
import { useEditor } from '../useEditor';
import { liftedKey } from './painted';
import { warningsByItem, withoutRefused } from './proof';

const NONE: readonly Item[] = [];
const PAUSE_MILLIS = 60;

const shownBy = new WeakMap<Preview, readonly Item[]>();
const serials = new WeakMap<Item, number>();
let lastSerial = 0;

/** Tells items apart without reading them: one may hold a picture of several megabytes. */
function serialOf(item: Item): number {
  const serial = serials.get(item) ?? ++lastSerial;
  serials.set(item, serial);
  return serial;
}

/** Paints a page as it will be saved, less the text that is being typed over it. */
export function useProof(page: number) {
  const { input, reading, items, things, isListed, typing, report } = useEditor();
  const flatten = useWorkbench(({ settings }) => (settings as EditorSettings).flatten);
  const [known] = useState(() => new WeakMap<Item, readonly Warning[]>());

  const typed = typing && showsOn(typing.item, page) ? typing.item : undefined;
  // pdf.js turns a note with its page, where other readers and the engine's preview leave it upright.
  const isTurned = (reading.sheets.get(page)?.fromUserSpace[0] ?? 1) <= 0;
  const notes = isTurned
    ? things.filter((item) => item.origin?.type === 'note' && !isListed(item))
    : [];
  const settled = [...notes, ...completeOf(items)].filter(
    (item) => showsOn(item, page) && item !== typed,
  );
  const lifted = typed?.origin && kindOf(typed).deleted?.(typed);
  const wanted = lifted ? [...settled, { key: liftedKey(typed.key), edit: lifted }] : settled;
  const key = [...settled.map(serialOf), lifted && typed.key, flatten].join(' ');

  const proof = useLive<Preview>(
    wanted.length > 0 ? key : null,
    async (signal, show) => {
      const attempt = (some: readonly Item[]) => {
        const edits = some.map(({ edit }) => edit);
        return runAside('edit', [input], { edits, flatten, preview: page }, signal);
      };
      const { answer, items: drawn, verdicts } = await withoutRefused(wanted, attempt);
      report(page, new Map(verdicts));
      if (!answer) return reading.preview;

      const preview = await Preview.ofResult(answer.file, signal);
      if (!preview) throw new FailedRun({ mishap: 'pageUndrawable' });
      shownBy.set(preview, drawn);
      show(preview);
      for await (const [item, warnings] of warningsByItem(drawn, answer, attempt, known)) {
        if (warnings.length > 0) report(page, new Map(verdicts.set(item, { warnings })));
      }
      return preview;
    },
    PAUSE_MILLIS,
  );

  // Until there is any picture, the file's own page is better than a blank one.
  const [isPainted, setPainted] = useState(false);
  const source = proof.value ?? (proof.busy && isPainted ? undefined : reading.preview);
  const { painted, of, isPending } = usePaintingAcross(
    source,
    source === reading.preview ? page : 1,
    reading.stack.width,
  );
  if (painted && !isPainted) setPainted(true);

  return {
    painted,
    shows: (of && shownBy.get(of)) ?? NONE,
    isBusy: isPending || proof.busy,
    failure: proof.failure,
  };
}
