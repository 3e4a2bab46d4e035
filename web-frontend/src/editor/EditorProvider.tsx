import type { ReactNode } from 'react';
import { useAnnouncer } from '../design/Announcer';
import type { Input } from '../inputs/input';
import type { Preview } from '../preview/preview';
import { MODES } from './modes';
import type { ModeId } from './plugin';
import { useNewEditor } from './state/useNewEditor';
import { EditorContext } from './useEditor';

const WHOLE_WINDOW =
  'lg:fixed lg:inset-0 lg:z-40 lg:bg-canvas lg:p-3 lg:*:h-full! lg:*:gap-x-3 lg:*:gap-y-0';

interface EditorProviderProps {
  input: Input | undefined;
  opensIn: ModeId;
  children: ReactNode;
}

export function EditorProvider({ input, ...rest }: EditorProviderProps) {
  if (!input?.preview) return rest.children;
  return <Open key={input.id} {...rest} input={input} preview={input.preview} />;
}

function Open({ children, ...setup }: EditorProviderProps & { input: Input; preview: Preview }) {
  const { announce, announcer } = useAnnouncer();
  const editor = useNewEditor({ ...setup, announce });
  return (
    <EditorContext value={editor}>
      {MODES.reduceRight(
        (inner, { Provider }) => (Provider ? <Provider>{inner}</Provider> : inner),
        <div className={editor.fillsWindow ? WHOLE_WINDOW : ''}>{children}</div>,
      )}
      {announcer}
    </EditorContext>
  );
}
