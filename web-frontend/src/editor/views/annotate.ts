import { defineView } from '../../tools/toolView';
import { editorView } from '../editorView';
import type { EditorSettings } from '../item';

export default defineView<'annotate', EditorSettings>(editorView('annotate'));
