import type { StoreApi } from 'zustand';
import { takeCarried } from './carry';
import type { Bench } from './store';

/** Fills a page that has just opened: with carried files, or else with its draft. */
export async function arrive(bench: StoreApi<Bench>, left: AbortSignal): Promise<void> {
  const { tool, view, add, change } = bench.getState();
  const { files, password, settings } = takeCarried(tool.slug);
  add(files, password);
  if (settings) change(settings);
  if (!view.draft) return;

  const { draftOf, keepDraft } = await import('./draft');
  const found = files.length === 0 ? await draftOf(tool.slug) : undefined;
  if (left.aborted) return;
  // The user may have been quicker.
  const draft = bench.getState().inputs.length === 0 ? found : undefined;
  if (draft) {
    add(draft.files);
    change(draft.settings ?? {});
    bench.setState({ draft: 'restored' });
  }
  left.addEventListener('abort', keepDraft(bench, draft));
}
