import { createContext, use } from 'react';
import type { Editor } from './state/useNewEditor';

/** Null until a file is open that pdf.js can show. */
export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('useEditor is for components inside an EditorProvider');
  return editor;
}
