import type { ReactNode } from 'react';
import { useAnnouncer } from '../design/Announcer';
import type { Input } from '../inputs/input';
import type { Preview } from '../preview/preview';
import { MODES } from './modes';
import type { ModeId } from './plugin';
import { useNewEditor } from './state/useNewEditor';
import { EditorContext } from './useEditor';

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
  return (
    <EditorContext value={useNewEditor({ ...setup, announce })}>
      {MODES.reduceRight(
        (inner, { Provider }) => (Provider ? <Provider>{inner}</Provider> : inner),
        children,
      )}
      {announcer}
    </EditorContext>
  );
}
