import { useState } from 'react';
import { ActionButton } from '../../account/parts/buttons';
import { Form } from '../../account/parts/Form';
import { t } from '../strings';
import { Sitting } from './sitting';

export function CodeStep({
  sitting,
  email,
  onVerified,
}: {
  sitting: Sitting;
  email: string;
  onVerified: () => Promise<unknown>;
}) {
  const [mailed, setMailed] = useState<{ code: string | null }>();
  const mail = () => sitting.post<{ code: string | null }>('code').then(setMailed);
  return (
    <div className="grid grid-cols-1 gap-4 card p-6 text-left">
      <p role="status" className="text-sm">
        {mailed?.code
          ? t('signing.code.test', { code: mailed.code })
          : t(mailed ? 'signing.code.sent' : 'signing.code.why', { email })}
      </p>
      {mailed ? (
        <>
          <Form
            key="code"
            submit={t('signing.code.submit')}
            fields={{
              code: {
                label: t('signing.code.label'),
                inputMode: 'numeric',
                autoComplete: 'one-time-code',
                autoFocus: true,
              },
            }}
            onSubmit={({ code = '' }) => sitting.verify(code).then(onVerified)}
          />
          <ActionButton variant="quiet" label={t('signing.code.again')} action={mail} />
        </>
      ) : (
        <Form submit={t('signing.code.mail')} onSubmit={mail} />
      )}
    </div>
  );
}
