import { use } from 'react';
import type { ToolOptions } from '../catalogue/catalogue';
import { historyOf } from '../controls/history';
import { FileList } from '../inputs/FileList';
import type { ToolView } from '../tools/toolView';
import { EditorPages } from './EditorPages';
import { EditorProvider } from './EditorProvider';

import { NO_ITEMS, type EditorSettings } from './item';
import { completeOf } from './kinds';
import { EditorPanel } from './panel/EditorPanel';
import { ShowRefused } from './panel/ShowRefused';
import type { ModeId } from './plugin';
import { EditorContext } from './useEditor';

/** The editor as a tool's page. The tools that share it differ in the mode that it opens in. */
export function editorView(
  opensIn: ModeId,
): ToolView<EditorSettings, Pick<ToolOptions['edit'], 'edits' | 'flatten'>> {
  return {
    initial: { items: NO_ITEMS, flatten: false },
    ofOneFile: { items: NO_ITEMS },
    options: ({ items, flatten }) => ({
      edits: completeOf(items.now).map(({ edit }) => edit),
      flatten,
    }),
    missing: ({ items }) => (completeOf(items.now).length === 0 ? 'changes' : undefined),
    draft: ({ items, flatten }) => ({
      items: historyOf(items.now.filter(({ secret }) => !secret)),
      flatten,
    }),
    fillsWindow: true,
    Provider: ({ inputs: [input], children }) => (
      <EditorProvider {...{ input, opensIn }}>{children}</EditorProvider>
    ),
    Files: function Files({ inputs }) {
      const isInTheWay = use(EditorContext)?.fillsWindow;
      return (
        <div className={isInTheWay ? 'lg:hidden' : ''}>
          <FileList inputs={inputs.slice(0, 1)} prominent={false} />
        </div>
      );
    },
    Pages: function Pages() {
      return use(EditorContext) && <EditorPages />;
    },
    Settings: function Settings(props) {
      return use(EditorContext) && <EditorPanel {...props} />;
    },
    Remedy: ShowRefused,
  };
}
