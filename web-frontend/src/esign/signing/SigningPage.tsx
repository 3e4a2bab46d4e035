import { useCallback, useEffect, useState } from 'react';
import { NarrowPage } from '../../app/NarrowPage';
import { Verbatim } from '../../design/Verbatim';
import type { Failure } from '../../engine/errors';
import { FailedRun } from '../../live/failedRun';
import { hasStatus } from '../../server/http';
import { describe } from '../../workbench/FailureNotice';
import { Pages } from '../Pages';
import { t } from '../strings';
import { CodeStep } from './CodeStep';
import { SigningDesk } from './SigningDesk';
import { Sitting, type Ending, type Signing, type Take } from './sitting';

/** What a mailed link opens. It needs no account, and opening it changes nothing. */
export default function SigningPage({ params }: { params: { link: string } }) {
  const [sitting] = useState(() => new Sitting(params.link));
  const [{ signing, failure }, setState] = useState<{ signing?: Signing; failure?: Failure }>({});
  const [ending, setEnding] = useState<Ending>('signed');
  const look = useCallback(
    () =>
      sitting.look().then(
        (seen) => setState({ signing: seen }),
        (error: unknown) => error instanceof FailedRun && setState({ failure: error.failure }),
      ),
    [sitting],
  );
  useEffect(() => void look(), [look]);

  const take: Take = async (step, body, how) => {
    try {
      const next = await sitting.post<Signing>(step, body);
      if (how) setEnding(how);
      setState({ signing: next });
      return next;
    } catch (error) {
      // The sitting has run out, or the request has ended meanwhile.
      if (hasStatus(error, 403, 404, 409)) await look();
      throw error;
    }
  };

  if (failure) return <NarrowPage title={t('signing.closed')} lead={describe(failure).message} />;
  if (!signing) return <div aria-busy />;
  const { title, step, sender, role } = signing;
  const asks = t(`signing.asks.${role}`, {
    sender: [sender.name, sender.email && `(${sender.email})`].filter(Boolean).join(' '),
  });
  if (step === 'done')
    return <NarrowPage {...t(`signing.ended.${ending}`, { returnObjects: true })} />;
  if (step === 'wait') return <NarrowPage title={title} lead={t('signing.wait')} />;
  if (step === 'verify')
    return (
      <div className="wrap-anywhere">
        <NarrowPage title={title} lead={asks}>
          <CodeStep sitting={sitting} email={signing.email} onVerified={look} />
        </NarrowPage>
      </div>
    );
  return (
    <div className="mx-auto -mb-12 max-w-4xl pt-4">
      <h1 className="truncate headline text-2xl">
        <Verbatim>{title}</Verbatim>
      </h1>
      <p className="mb-3 text-sm wrap-anywhere text-muted">{asks}</p>
      <Pages load={sitting.document}>
        {(preview, file) => <SigningDesk {...{ signing, take, preview, file }} />}
      </Pages>
    </div>
  );
}
