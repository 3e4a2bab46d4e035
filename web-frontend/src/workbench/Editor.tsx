import { FolderOpen, Plus } from 'lucide-react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { takesExtras } from '../catalogue/accepts';
import { Button } from '../design/Button';
import { paramOf } from '../engine/errors';
import { FileList } from '../inputs/FileList';
import { ApiCallButton } from './ApiCallButton';
import { LeftOut } from './LeftOut';
import { RunControls } from './RunControls';
import { ServerCopies } from './ServerCopies';
import { useBenchProspect, useWorkbench } from './useWorkbench';

const TWO_COLUMNS = { grid: '', settings: '', pages: '' };
const THREE_COLUMNS = {
  ...TWO_COLUMNS,
  grid: 'xl:grid-cols-[20rem_minmax(0,1fr)_21rem]',
  settings: 'xl:col-start-3',
  pages: 'xl:sticky xl:top-4 xl:col-start-2 xl:row-start-1',
};
const FULL_HEIGHT = {
  grid: 'lg:h-[max(100dvh-12.5rem,42rem)] lg:grid-rows-[auto_minmax(0,1fr)]!',
  settings: 'max-lg:order-last lg:static! lg:h-full lg:max-h-none!',
  pages: 'lg:h-full',
};

/** The files and their pages beside the settings; on a phone, one under the other. */
export function Editor({ onBrowse }: { onBrowse: () => void }) {
  const { t } = useTranslation();
  const tool = useWorkbench((bench) => bench.tool);
  const { maxFiles } = tool;
  const view = useWorkbench((bench) => bench.view);
  const startOver = useWorkbench((bench) => bench.startOver);
  const isRefused = useWorkbench(({ inputs }) => inputs[0]?.state === 'refused');
  const { Files, Pages, Provider } = view;
  // An editor's panel has nothing to show of a file that did not open.
  const { Settings, fillsWindow }: Partial<typeof view> = view.fillsWindow && isRefused ? {} : view;
  const running = useWorkbench(({ run }) => run.phase === 'running');
  const props = {
    inputs: useWorkbench((bench) => bench.inputs),
    settings: useWorkbench((bench) => bench.settings),
    change: useWorkbench((bench) => bench.change),
    faulty: useWorkbench(({ run, doubted }) =>
      run.phase === 'failed' ? paramOf(run.failure) : doubted,
    ),
    browse: onBrowse,
  };
  const wide = fillsWindow ? FULL_HEIGHT : view.filesBesidePages ? THREE_COLUMNS : TWO_COLUMNS;
  const aboveRunBar = useBenchProspect().location === 'server' ? 'max-lg:pb-36' : 'max-lg:pb-16';
  // A tool shows its extra files where it asks for them.
  const listed = takesExtras(tool) ? props.inputs.slice(0, 1) : props.inputs;

  const editor = (
    <div
      className={`grid grid-cols-1 items-start gap-x-6 gap-y-4 ${aboveRunBar} lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr] ${wide.grid}`}
    >
      <div inert={running} className="space-y-2">
        <ServerCopies />
        <LeftOut />
        {Files ? <Files {...props} /> : <FileList inputs={listed} prominent={!Pages} />}
        {!takesExtras(tool) && !fillsWindow && listed.length > 0 && (
          <Button variant="quiet" icon={maxFiles > 1 ? Plus : FolderOpen} onClick={onBrowse}>
            {maxFiles > 1 ? t('files.addMore') : t('files.replace')}
          </Button>
        )}
        {takesExtras(tool) && isRefused && (
          <Button
            variant="quiet"
            icon={FolderOpen}
            onClick={() => {
              // Or the picker would still ask for an extra file.
              flushSync(startOver);
              onBrowse();
            }}
          >
            {t('files.replace')}
          </Button>
        )}
      </div>

      <section
        aria-label={t('run.settings')}
        className={`lg:sticky lg:top-4 lg:row-span-2 lg:flex lg:max-h-[calc(100dvh-2rem)] lg:flex-col lg:card ${wide.settings} ${view.outlastsFiles ? 'max-lg:order-last' : ''}`}
      >
        {Settings && (
          <div inert={running} className="flex-1 space-y-5 overflow-y-auto p-5 max-lg:card">
            <Settings {...props} />
            <ApiCallButton />
          </div>
        )}
        <RunControls />
      </section>

      {Pages && (
        <div inert={running} className={`min-w-0 ${wide.pages}`}>
          <Pages {...props} />
        </div>
      )}
      {!Settings && !isRefused && (
        <div className="lg:col-start-1">
          <ApiCallButton />
        </div>
      )}
    </div>
  );
  return Provider ? <Provider {...props}>{editor}</Provider> : editor;
}
