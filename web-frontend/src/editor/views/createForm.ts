import { defineView } from '../../tools/toolView';
import { editorView } from '../editorView';
import type { EditorSettings } from '../item';

export default defineView<'create-form', EditorSettings>(editorView('fields'));
