import { defineView, type ToolView } from '../../tools/toolView';
import { editorView } from '../editorView';
import type { EditorSettings } from '../item';
import { t } from '../signature/strings';

export interface FillSettings extends EditorSettings {
  nameColumn: string;
}

const editor = editorView('fill') as unknown as ToolView<FillSettings, object>;

/** The editor, which here also takes a CSV. */
export default defineView<'fill-form', FillSettings>({
  ...editor,
  initial: { ...editor.initial, nameColumn: '' },
  draft: (settings) => ({ ...editor.draft?.(settings), nameColumn: settings.nameColumn }),
  options: (settings, inputs) => ({
    ...editor.options(settings, inputs),
    nameColumn: (inputs.length > 1 && settings.nameColumn.trim()) || undefined,
  }),
  missing: (settings, inputs) =>
    inputs.length > 1 ? undefined : editor.missing?.(settings, inputs),
  runLabel: (_, inputs) => t(inputs.length > 1 ? 'copies.run' : 'fill.run'),
});
