import { useCallback, useRef } from 'react';
import { acceptOf, typesAt } from '../catalogue/accepts';
import { DropCurtain, DropZone } from '../inputs/DropZone';
import { useDroppedFiles } from '../inputs/useDroppedFiles';
import { ResultView } from '../result/ResultView';
import { Editor } from './Editor';
import { ServerCopies } from './ServerCopies';
import { useWorkbench } from './useWorkbench';

/** One of three views: no files yet, files and settings, or the result. */
export function Workbench() {
  const tool = useWorkbench((bench) => bench.tool);
  const { Empty } = useWorkbench((bench) => bench.view);
  const add = useWorkbench((bench) => bench.add);
  const fileCount = useWorkbench((bench) => bench.inputs.length);
  const isEmpty = useWorkbench(({ view }) => fileCount === 0 && !view.outlastsFiles);
  const output = useWorkbench(({ run }) => (run.phase === 'done' ? run.output : null));
  const dragging = useDroppedFiles(useCallback((files: File[]) => add(files), [add]));
  const picker = useRef<HTMLInputElement>(null);
  const browse = () => picker.current?.click();

  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="file-input"
        accept={acceptOf(typesAt(tool, fileCount))}
        // Also for a tool that takes one: more are offered to a batch.
        multiple
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          // Or choosing the same file again would fire no event.
          target.value = '';
        }}
      />
      {isEmpty && (
        <div className="space-y-3">
          <ServerCopies />
          {Empty ? <Empty /> : <DropZone tool={tool} onBrowse={browse} />}
        </div>
      )}
      {!isEmpty && !output && <Editor onBrowse={browse} />}
      {output && <ResultView output={output} />}
      {dragging && <DropCurtain />}
    </>
  );
}
