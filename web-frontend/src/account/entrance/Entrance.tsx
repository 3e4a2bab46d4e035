import { useState } from 'react';
import { Button } from '../../design/Button';
import { destroyGuestCopies } from '../../server/consignment';
import { hasStatus } from '../../server/http';
import { knock, loadProfile } from '../api';
import { common, Form } from '../parts/Form';
import { offers, type Door } from '../session';
import { t } from '../strings';

export type Step = Door | 'forgot';

/** The way in. The page that it stands on goes on as it was. */
export function Entrance({ step, onStep }: { step: Step; onStep: (step: Step) => void }) {
  const { signUp } = offers();
  const others: Step[] =
    step === 'signIn' ? [...(signUp ? (['signUp'] as const) : []), 'forgot'] : ['signIn'];
  return (
    <>
      {step === 'signIn' && <SignIn />}
      {step === 'signUp' && signUp && (
        <Form
          fields={{ email: common.email(), password: common.newPassword() }}
          submit={t('entrance.signUp.submit')}
          onSubmit={(values) => enter('/sign-up', values)}
        />
      )}
      {step === 'signUp' && !signUp && (
        <p className="text-sm text-muted">{t('entrance.byInvitation')}</p>
      )}
      {step === 'forgot' && (
        <Form
          fields={{ email: common.email() }}
          submit={t('entrance.forgot.submit')}
          done={t('entrance.forgot.done')}
          onSubmit={(values) => knock('/password/forgot', values)}
        />
      )}
      <div className="mt-3 flex flex-wrap justify-center">
        {others.map((other) => (
          <Button key={other} variant="quiet" onClick={() => onStep(other)}>
            {t(`entrance.${other}.offer`)}
          </Button>
        ))}
      </div>
    </>
  );
}

export async function enter(path: string, credentials: object): Promise<void> {
  // Afterwards the server no longer takes this browser for their owner.
  await destroyGuestCopies();
  await knock(path, credentials);
  await loadProfile();
}

function SignIn() {
  const [needsCode, setNeedsCode] = useState(false);
  const code = { ...common.code(), hint: t('entrance.codeHint') };
  return (
    <Form
      fields={{ email: common.email(), password: common.password(), ...(needsCode && { code }) }}
      submit={t('entrance.signIn.submit')}
      onSubmit={(values) =>
        enter('/sign-in', values).catch((error: unknown) => {
          const asksForCode =
            hasStatus(error, 403) &&
            'refusal' in error.failure &&
            error.failure.refusal.code === 'mfa_required';
          if (!asksForCode) throw error;
          setNeedsCode(true);
        })
      }
    />
  );
}
