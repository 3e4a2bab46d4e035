/** The pages that mail leads to. Opening one changes nothing, since scanners open links too. */
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { NarrowPage } from '../../app/NarrowPage';
import type { Failure } from '../../engine/errors';
import type { FailedRun } from '../../live/failedRun';
import { FailureNotice } from '../../workbench/FailureNotice';
import { change, knock, loadProfile } from '../api';
import { common, Form } from '../parts/Form';
import { t } from '../strings';
import { enter } from './Entrance';
import { SignedIn } from './SignedIn';

/** It is in the fragment, which a browser sends to no server and so to no access log. */
function useLink() {
  const [token] = useState(() => new URLSearchParams(location.hash.slice(1)).get('token') ?? '');
  const [, navigate] = useLocation();
  return {
    token,
    leave: () => loadProfile().then(() => navigate('/dashboard', { replace: true })),
  };
}

export function VerifyPage() {
  const { token, leave } = useLink();
  return (
    <SignedIn>
      {() => (
        <NarrowPage title={t('verify.title')} lead={t('verify.lead')}>
          <Form
            submit={t('verify.submit')}
            onSubmit={() => change('POST', '/account/email/verify', { token }).then(leave)}
          />
        </NarrowPage>
      )}
    </SignedIn>
  );
}

export function ResetPage() {
  const { token, leave } = useLink();
  return (
    <NarrowPage title={t('reset.title')} lead={t('reset.lead')}>
      <div className="card p-6">
        <Form
          fields={{ newPassword: common.newPassword(t('fields.newPassword')) }}
          submit={t('reset.submit')}
          onSubmit={(values) => knock('/password/reset', { token, ...values }).then(leave)}
        />
      </div>
    </NarrowPage>
  );
}

interface Invitation {
  email: string;
  workspace: string | null;
  hasAccount: boolean;
}

export function InvitationPage() {
  const { token, leave } = useLink();
  const [invitation, setInvitation] = useState<Invitation | Failure>();
  useEffect(() => {
    knock<Invitation>('/invitation/preview', { token }).then(setInvitation, (error: unknown) =>
      setInvitation((error as FailedRun).failure),
    );
  }, [token]);

  if (!invitation) return null;
  if (!('email' in invitation)) {
    return (
      <NarrowPage title={t('invitation.title')} lead="">
        <FailureNotice failure={invitation} />
      </NarrowPage>
    );
  }
  const { email, workspace, hasAccount } = invitation;
  const page = (
    <NarrowPage
      title={t('invitation.title')}
      lead={t(workspace ? 'invitation.toWorkspace' : 'invitation.toServer', { email, workspace })}
    >
      <div className="card p-6">
        <Form
          fields={hasAccount ? {} : { password: common.newPassword() }}
          submit={t(hasAccount ? 'invitation.accept' : 'invitation.create')}
          onSubmit={(values) =>
            (hasAccount
              ? change('POST', '/account/invitation', { token })
              : enter('/invitation/sign-up', { token, ...values })
            ).then(leave)
          }
        />
      </div>
    </NarrowPage>
  );
  return hasAccount ? <SignedIn>{() => page}</SignedIn> : page;
}
