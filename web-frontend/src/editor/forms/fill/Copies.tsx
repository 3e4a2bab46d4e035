import { Download, Table } from 'lucide-react';
import { paramOf } from '../../../engine/errors';
import { useRef, useState } from 'react';
import { Button, buttonClass } from '../../../design/Button';
import { Disclosure } from '../../../design/Disclosure';
import { TextField } from '../../../design/TextField';
import { FileRow } from '../../../inputs/FileRow';
import type { Input } from '../../../inputs/input';
import { runAside } from '../../../live/runAside';
import { useLive } from '../../../live/useLive';
import { DownloadLink } from '../../../result/DownloadLink';
import { Warnings } from '../../../result/Warnings';
import { FailureNotice } from '../../../workbench/FailureNotice';
import { useWorkbench } from '../../../workbench/useWorkbench';
import { t } from '../../signature/strings';
import { useEditor } from '../../useEditor';
import type { FillSettings } from '../../views/fillForm';

/** Takes a CSV as the second file, for a copy of the form from each of its rows. */
export function Copies() {
  const { input } = useEditor();
  const table = useWorkbench(({ inputs }) => inputs[1]);
  const add = useWorkbench((bench) => bench.add);
  const picker = useRef<HTMLInputElement>(null);
  const [wasOpened, setOpened] = useState(false);
  const template = useLive(wasOpened ? 'template' : null, (signal) =>
    runAside('form-data', [input], { format: 'csv' }, signal),
  );
  return (
    <Disclosure
      // A CSV may also be dropped on the page.
      key={table?.id}
      open={table && true}
      label={t('copies.heading')}
      onToggle={() => setOpened(true)}
    >
      <p className="text-xs leading-relaxed text-muted">{t('copies.how')}</p>
      <div className="grid grid-cols-2 gap-2">
        {template.value ? (
          <DownloadLink file={template.value.file} className={buttonClass({})}>
            <Download className="size-4" />
            {t('copies.template')}
          </DownloadLink>
        ) : (
          <Button icon={Download} disabled>
            {t('copies.template')}
          </Button>
        )}
        <Button icon={Table} onClick={() => picker.current?.click()}>
          {t(table ? 'copies.replace' : 'copies.choose')}
        </Button>
      </div>
      {template.failure && <FailureNotice failure={template.failure} />}
      {table && <Rows form={input} table={table} />}
      <input
        ref={picker}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,text/csv"
        data-testid="csv-input"
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </Disclosure>
  );
}

function Rows({ form, table }: { form: Input; table: Input }) {
  const { nameColumn } = useWorkbench(({ settings }) => settings as FillSettings);
  const change = useWorkbench((bench) => bench.change);
  const saidByRun = useWorkbench(({ run }) => run.phase === 'failed');
  const options = { nameColumn: nameColumn.trim() || undefined, preview: 1 };
  // The engine checks every row before it makes even a preview.
  const { value, failure, busy } = useLive(JSON.stringify(options), (signal) =>
    runAside('fill-form', [form, table], options, signal),
  );
  return (
    <div aria-busy={busy} className="space-y-3 whitespace-pre-line">
      <FileRow input={table} />
      {failure && !saidByRun && <FailureNotice failure={failure} />}
      <p role="status" className="text-sm font-medium text-safe empty:hidden">
        {value && t('copies.sound')}
      </p>
      <Warnings warnings={value?.warnings.filter(({ code }) => code === 'columns_ignored') ?? []} />
      <TextField
        {...t('copies.nameColumn', { returnObjects: true })}
        invalid={failure && paramOf(failure) === 'nameColumn'}
        value={nameColumn}
        onChange={(nameColumn) => change({ nameColumn })}
      />
    </div>
  );
}
