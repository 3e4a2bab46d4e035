import { useState } from 'react';
import { useLocation } from 'wouter';
import { Form } from '../../account/parts/Form';
import { useAction } from '../../account/useRemote';
import { Button } from '../../design/Button';
import { Dialog } from '../../design/Dialog';
import { FileButton } from '../../design/FileButton';
import { Notice } from '../../design/Notice';
import { Warnings } from '../../result/Warnings';
import { json, openSession } from '../../server/http';
import { FailureNotice } from '../../workbench/FailureNotice';
import type { Paper, Template } from '../envelope';
import { t } from '../strings';

type Outcome = Pick<Paper, 'warnings'> & { count: number };

export function BulkSend({ template }: { template: Template }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t('bulk.title')}
      </Button>
      {isOpen && (
        <Dialog title={t('bulk.title')} onClose={() => setOpen(false)}>
          <Steps template={template} />
        </Dialog>
      )}
    </>
  );
}

function Steps({ template: { id, roles } }: { template: Template }) {
  const [, navigate] = useLocation();
  const [checked, setChecked] = useState<Outcome & { file: File }>();
  const { failure, run } = useAction();

  async function post(file: File, dryRun: boolean) {
    const body = new FormData();
    body.append('file', file);
    await openSession();
    return json<Outcome>(`/internal/templates/${id}/bulk-send?dryRun=${dryRun}`, {
      method: 'POST',
      body,
    });
  }

  async function check(chosen: File) {
    setChecked(undefined);
    // What is sent must be what was checked, even if the file is saved again in between.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    setChecked({ ...(await post(file, true)), file });
  }

  return (
    <div className="grid grid-cols-1 gap-4 text-sm">
      <p className="text-muted">{t('bulk.lead')}</p>
      <code className="rounded-control bg-sunken p-3 wrap-anywhere select-all">
        {roles.map(({ name }) => `${name} name,${name} email`).join()}
      </code>
      <FileButton
        label={t('bulk.choose')}
        accept=".csv,.tsv,.txt"
        onFiles={([file]) => file && void run(() => check(file))}
      />
      {failure && <FailureNotice failure={failure} />}
      {checked && (
        <Form
          submit={t('bulk.send', { count: checked.count })}
          onSubmit={() => post(checked.file, false).then(() => navigate('/envelopes'))}
        >
          <Notice tone="success" role="status">
            {t('bulk.checked')}
          </Notice>
          <Warnings warnings={checked.warnings} />
        </Form>
      )}
    </div>
  );
}
