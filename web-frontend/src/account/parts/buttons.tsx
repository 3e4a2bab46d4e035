import { useState, type ComponentProps } from 'react';
import { Button } from '../../design/Button';
import { Dialog } from '../../design/Dialog';
import { FailureNotice } from '../../workbench/FailureNotice';
import { t } from '../strings';
import { useAction } from '../useRemote';
import { Form, type FormProps } from './Form';

type Look = Pick<ComponentProps<typeof Button>, 'variant' | 'icon' | 'className'>;

/** Acts at once, and says so if it fails. */
export function ActionButton({
  label,
  action,
  ...look
}: Look & { label: string; action: () => Promise<unknown> }) {
  const { phase, failure, run } = useAction();
  const [dismissed, setDismissed] = useState(failure);
  return (
    <>
      <Button
        {...look}
        aria-disabled={phase === 'busy' || undefined}
        onClick={() => void run(action)}
      >
        {label}
      </Button>
      {failure && failure !== dismissed && (
        <Dialog title={t('failed')} onClose={() => setDismissed(failure)}>
          <FailureNotice failure={failure} />
        </Dialog>
      )}
    </>
  );
}

interface AskButtonProps<Name extends string>
  extends Omit<FormProps<Name>, 'submit' | 'isInline' | 'done'>, Pick<Look, 'variant'> {
  label: string;
  /** For the dialog's own button, where the label will not do. */
  submit?: string;
  /** What it will do. */
  lead?: string;
}

/** Asks first: for a confirmation, or for some fields. */
export function AskButton<Name extends string>({
  label,
  lead,
  variant,
  onSubmit,
  ...form
}: AskButtonProps<Name>) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          {lead && <p className="mb-4 text-sm wrap-anywhere text-muted">{lead}</p>}
          <Form submit={label} {...form} onSubmit={(values) => onSubmit(values).then(close)} />
        </Dialog>
      )}
    </>
  );
}
