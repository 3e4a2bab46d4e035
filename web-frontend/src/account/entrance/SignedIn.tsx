import { useEffect, useState, type ReactNode } from 'react';
import { NarrowPage } from '../../app/NarrowPage';
import { FailureNotice } from '../../workbench/FailureNotice';
import { loadProfile } from '../api';
import { useSession, type Profile } from '../session';
import { t } from '../strings';
import { Entrance, type Step } from './Entrance';

interface SignedInProps {
  first?: Step;
  children: (profile: Profile) => ReactNode;
}

/** Shows the way in until someone is signed in, so that the address and its token stay. */
export function SignedIn({ first = 'signIn', children }: SignedInProps) {
  const profile = useSession((session) => session.profile);
  const [step, setStep] = useState(first);
  const [server, setServer] = useState<'asked' | 'answered' | 'away'>('asked');
  useEffect(() => {
    loadProfile().then(
      () => setServer('answered'),
      () => setServer('away'),
    );
  }, []);

  if (profile) return children(profile);
  if (server === 'asked') return null;
  return (
    <NarrowPage title={t(`entrance.${step}.title`)} lead={t(`entrance.${step}.lead`)}>
      <div className="grid gap-3 card p-6 text-left">
        {server === 'away' && <FailureNotice failure={{ mishap: 'serverUnreachable' }} />}
        <div>
          <Entrance step={step} onStep={setStep} />
        </div>
      </div>
    </NarrowPage>
  );
}
