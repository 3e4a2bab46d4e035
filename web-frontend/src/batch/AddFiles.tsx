import { t as common } from 'i18next';
import { FolderOpen, Plus, Trash2 } from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { acceptOf } from '../catalogue/accepts';
import { Button } from '../design/Button';
import { Notice } from '../design/Notice';
import { DropArea } from '../inputs/DropZone';
import { chosen, MOST_FILES } from './sources';
import { useBatch } from './store';
import { t } from './strings';
import { useBatchProspect } from './useBatchProspect';

/** React's types lack it. */
const FOLDER_PICKER = { webkitdirectory: '' };

/** The empty state, or the buttons under the list. Drops are caught by the whole window. */
export function AddFiles() {
  const { location } = useBatchProspect();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const { add, startOver } = useBatch.getState();
  const isEmpty = useBatch(({ jobs }) => jobs.length === 0);
  const hasBegun = useBatch(({ work }) => work !== undefined);
  const steps = useBatch((batch) => batch.steps);

  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    add(chosen(target.files ?? []));
    // Or choosing the same again would fire no event.
    target.value = '';
  }

  return (
    <>
      <input
        ref={files}
        type="file"
        hidden
        multiple
        data-testid="file-input"
        accept={steps[0] && acceptOf(steps[0].tool.accepts)}
        onChange={onChange}
      />
      <input
        ref={folder}
        type="file"
        hidden
        {...FOLDER_PICKER}
        data-testid="folder-input"
        onChange={onChange}
      />
      {isEmpty ? (
        <DropArea or={t('files.orDrop')} note={common(`location.${location}Explained`)}>
          <div className="flex flex-wrap justify-center gap-3">
            <Button variant="primary" size="large" onClick={() => files.current?.click()}>
              {t('files.choose')}
            </Button>
            <Button size="large" icon={FolderOpen} onClick={() => folder.current?.click()}>
              {t('files.chooseFolder')}
            </Button>
          </div>
        </DropArea>
      ) : (
        <div className="flex flex-wrap">
          <Button variant="quiet" icon={Plus} onClick={() => files.current?.click()}>
            {t('files.add')}
          </Button>
          <Button variant="quiet" icon={FolderOpen} onClick={() => folder.current?.click()}>
            {t('files.addFolder')}
          </Button>
          {!hasBegun && (
            <Button variant="quiet" icon={Trash2} onClick={startOver} className="sm:ml-auto">
              {t('files.removeAll')}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

const NAMES_SHOWN = 3;

const some = (names: readonly string[]) => ({
  count: names.length,
  names: [...names.slice(0, NAMES_SHOWN), ...(names.length > NAMES_SHOWN ? ['…'] : [])].join(', '),
});

export function LeftOut() {
  const leftOut = useBatch((batch) => batch.leftOut);
  if (!leftOut) return null;
  const { junk, unreadable, isTooMany, isEmpty } = leftOut;
  if (isTooMany) return <Notice tone="error">{t('files.tooMany', { max: MOST_FILES })}</Notice>;
  return (
    <div role="status" className="space-y-2 empty:hidden">
      {isEmpty && <Notice tone="warning">{t('files.none')}</Notice>}
      {unreadable.length > 0 && (
        <Notice tone="warning">{t('files.unreadable', some(unreadable))}</Notice>
      )}
      {junk.length > 0 && <Notice tone="info">{t('files.junk', some(junk))}</Notice>}
    </div>
  );
}
