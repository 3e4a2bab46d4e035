import { useState } from 'react';
import { useLocation } from 'wouter';
import { change } from '../../account/api';
import { AskButton } from '../../account/parts/buttons';
import { Form } from '../../account/parts/Form';
import { Button } from '../../design/Button';
import { Dialog } from '../../design/Dialog';
import { Notice } from '../../design/Notice';
import { TextField } from '../../design/TextField';
import type { Envelope } from '../envelope';
import { Placer } from '../placing/Placer';
import { t } from '../strings';
import { TermsFields, termsOf } from './TermsFields';

const DAY_MILLIS = 86_400_000;
const USUAL_DAYS = 14;
/** The server's limit of 30 days is by its own clock. */
const SLACK_MILLIS = 600_000;

export function DraftPage({ draft, reload }: { draft: Envelope; reload: () => void }) {
  const [, navigate] = useLocation();
  const path = `/envelopes/${draft.id}`;
  return (
    <Placer
      path={path}
      title={draft.title}
      paper={draft}
      parties={draft.recipients}
      reload={reload}
    >
      {(save) => (
        <>
          <AskButton
            variant="quiet"
            label={t('draft.delete')}
            lead={t('draft.deleteLead')}
            onSubmit={() => change('DELETE', path).then(() => navigate('/envelopes'))}
          />
          <AskButton
            label={t('draft.asTemplate')}
            fields={{ name: { label: t('start.name'), maxLength: 80 } }}
            onSubmit={async ({ name }) => {
              await save();
              await change('POST', '/templates', { name, envelopeId: draft.id });
            }}
          />
          <Sending draft={draft} save={save} reload={reload} />
        </>
      )}
    </Placer>
  );
}

function Sending({
  draft,
  save,
  reload,
}: {
  draft: Envelope;
  save: () => Promise<unknown>;
  reload: () => void;
}) {
  const [isOpen, setOpen] = useState(false);
  const [terms, setTerms] = useState(() => termsOf(draft));
  const [days, setDays] = useState(String(USUAL_DAYS));
  const reachesNobody = draft.warnings.some(
    ({ code }) => code === 'mail_not_sent' || code === 'links_are_local',
  );

  async function send() {
    const expiresAt = new Date(Date.now() + Number(days) * DAY_MILLIS - SLACK_MILLIS).toISOString();
    await save();
    await change('PATCH', `/envelopes/${draft.id}`, { ...terms, expiresAt });
    await change('POST', `/envelopes/${draft.id}/send`);
    reload();
  }

  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        {t('draft.review')}
      </Button>
      {isOpen && (
        <Dialog title={t('draft.review')} onClose={() => setOpen(false)}>
          <Form submit={t(reachesNobody ? 'draft.sendAnyway' : 'draft.send')} onSubmit={send}>
            <TermsFields terms={terms} onChange={setTerms} />
            <TextField
              required
              type="number"
              min={1}
              max={30}
              label={t('draft.days')}
              value={days}
              onChange={setDays}
            />
            {draft.warnings.map(({ code, message }) => (
              <Notice key={message} tone="warning" data-warning-code={code}>
                {message}
              </Notice>
            ))}
          </Form>
        </Dialog>
      )}
    </>
  );
}
