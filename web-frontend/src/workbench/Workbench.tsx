import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { typesAt } from '../catalogue/accepts';
import { DropZone } from '../inputs/DropZone';
import { useDroppedFiles } from '../inputs/useDroppedFiles';
import { ResultView } from '../result/ResultView';
import { Editor } from './Editor';
import { useWorkbench } from './useWorkbench';

/** One of three views: no files yet, files and settings, or the result. */
export function Workbench() {
  const { t } = useTranslation();
  const tool = useWorkbench((bench) => bench.tool);
  const { Empty } = useWorkbench((bench) => bench.view);
  const add = useWorkbench((bench) => bench.add);
  const fileCount = useWorkbench((bench) => bench.inputs.length);
  const isEmpty = fileCount === 0;
  const output = useWorkbench(({ run }) => (run.phase === 'done' ? run.output : null));
  const dragging = useDroppedFiles(add);
  const picker = useRef<HTMLInputElement>(null);
  const browse = () => picker.current?.click();

  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="file-input"
        accept={typesAt(tool, fileCount).join(',')}
        multiple={tool.maxFiles > 1}
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          // Or choosing the same file again would fire no event.
          target.value = '';
        }}
      />
      {isEmpty && (Empty ? <Empty /> : <DropZone tool={tool} onBrowse={browse} />)}
      {!isEmpty && !output && <Editor onBrowse={browse} />}
      {output && <ResultView output={output} />}
      {dragging && (
        <div className="pointer-events-none fixed inset-3 z-50 grid place-items-center rounded-3xl border-2 border-dashed border-accent bg-accent-soft/90 headline text-4xl text-accent">
          {t('files.dropNow')}
        </div>
      )}
    </>
  );
}
