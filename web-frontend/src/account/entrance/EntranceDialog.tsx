import { useEffect, useState } from 'react';
import { Dialog } from '../../design/Dialog';
import { openDoor, useSession, type Door } from '../session';
import { t } from '../strings';
import { Entrance, type Step } from './Entrance';

const close = () => openDoor(undefined);

export default function EntranceDialog({ door }: { door: Door }) {
  const [step, setStep] = useState<Step>(door);
  const isSignedIn = useSession((session) => session.isSignedIn);
  useEffect(() => {
    if (isSignedIn) close();
  }, [isSignedIn]);
  return (
    <Dialog title={t(`entrance.${step}.title`)} onClose={close}>
      <p className="mb-4 text-sm text-muted">{t(`entrance.${step}.lead`)}</p>
      <Entrance step={step} onStep={setStep} />
    </Dialog>
  );
}
