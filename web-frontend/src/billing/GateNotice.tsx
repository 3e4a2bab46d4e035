import { openDoor } from '../account/session';
import { Button, buttonClass } from '../design/Button';
import { Notice } from '../design/Notice';
import { t } from '../server/strings';
import type { Gate } from './gate';

export function GateNotice({ gate: { message, remedy } }: { gate: Gate }) {
  const label = t(`gate.remedies.${remedy}`);
  return (
    <Notice tone="info" role="status" data-testid="gate">
      <p className="mb-2">{message}</p>
      {remedy === 'signUp' || remedy === 'signIn' ? (
        <Button onClick={() => openDoor(remedy)}>{label}</Button>
      ) : (
        // In a tab of its own, so that the files stay in this one.
        <a
          href={remedy === 'upgrade' ? '/pricing' : '/dashboard'}
          target="_blank"
          className={buttonClass({})}
        >
          {label}
        </a>
      )}
    </Notice>
  );
}
