import type { StoreApi } from 'zustand';
import type { ToolSlug } from '../catalogue/catalogue';
import { newKey, shelf } from '../local/shelf';
import type { Bench } from './store';

// Apart, so that an edit does not seal the files again. `of` says which files the settings are for.
const draftFiles = shelf<{ id: string; files: File[] }>('draft-files', 'tab');
const draftSettings = shelf<{ of: string; settings: object }>('draft-settings', 'tab');

/** A larger file would take long to seal, and much of the disk. */
const DRAFT_LIMIT_BYTES = 250_000_000;

export interface Draft {
  id: string;
  files: File[];
  settings?: object;
}

export async function draftOf(tool: ToolSlug): Promise<Draft | undefined> {
  const [stored, edited] = await Promise.all([draftFiles.get(tool), draftSettings.get(tool)]);
  return stored && { ...stored, settings: edited?.of === stored.id ? edited.settings : undefined };
}

/**
 * Stores the page's files and settings as they change, until the returned function is called.
 * `restored` is the draft that the page shows already.
 */
export function keepDraft(bench: StoreApi<Bench>, restored?: Draft): () => void {
  const { tool, view } = bench.getState();
  let kept: Draft = restored ?? { id: '', files: [] };
  let latest = bench.getState();
  let stored: Bench | undefined;
  let saving = false;

  async function save({ inputs, settings }: Bench): Promise<void> {
    const files = inputs.map(({ file }) => file);
    if (files.length !== kept.files.length || files.some((file, at) => file !== kept.files[at])) {
      kept = { id: newKey(), files };
      const fits = files.reduce((sum, { size }) => sum + size, 0) <= DRAFT_LIMIT_BYTES;
      const isKept = files.length > 0 && fits && (await draftFiles.put(tool.slug, kept));
      if (!isKept)
        await Promise.all([draftFiles.delete(tool.slug), draftSettings.delete(tool.slug)]);
      bench.setState({ draft: isKept || files.length === 0 ? null : 'unkept' });
    }
    if (files.length === 0) return;
    await draftSettings.put(tool.slug, { of: kept.id, settings: view.draft?.(settings) ?? {} });
  }

  /** Changes that come during a write are stored together after it. */
  async function catchUp(): Promise<void> {
    if (saving) return;
    saving = true;
    while (stored?.inputs !== latest.inputs || stored.settings !== latest.settings) {
      await save((stored = latest));
    }
    saving = false;
  }

  void catchUp();
  return bench.subscribe((state) => {
    latest = state;
    void catchUp();
  });
}
