import { useState } from 'react';
import { change } from '../account/api';
import { AskButton } from '../account/parts/buttons';
import { Loaded } from '../account/parts/Loaded';
import { ShownOnce } from '../account/parts/ShownOnce';
import { offers } from '../account/session';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { Checkbox } from '../design/Choices';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { Verbatim } from '../design/Verbatim';
import { formatCents, formatTime } from '../i18n/formats';

import { RotateButton, Ticks } from './parts';

const SCOPES = [
  'documents:read',
  'documents:write',
  'jobs:read',
  'jobs:write',
  'envelopes:read',
  'envelopes:write',
  'webhooks:manage',
];

interface Key {
  scopes: string[];
  allowedIps: string[];
  formerExpiresAt: string | null;
  id: string;
  name: string;
  lastFour: string;
  isTest: boolean;
  lastUsedAt: string | null;
  spending: { capCents: number | null; spentMills: number };
}

function spendingOf({ spending: { capCents, spentMills } }: Key): string {
  const spent = formatCents(spentMills / 10);
  return capCents === null ? spent : t('keys.spentOf', { spent, cap: formatCents(capCents) });
}

/** Makes a key, or changes what one may do. */
function KeyForm({ of: key, onSaved }: { of?: Key; onSaved: (secret?: string) => void }) {
  const [isTest, setTest] = useState(false);
  const [scopes, setScopes] = useState(key?.scopes ?? SCOPES);
  return (
    <AskButton
      variant={key && 'quiet'}
      label={t(key ? 'keys.change' : 'keys.create')}
      submit={t(key ? 'keys.save' : 'keys.create')}
      fields={{
        ...(!key && { name: { label: t('fields.name') } }),
        allowedIps: {
          label: t('keys.allowedIps'),
          hint: t('keys.allowedIpsHint'),
          required: false,
          defaultValue: key?.allowedIps.join(', '),
        },
      }}
      onSubmit={async ({ name, allowedIps = '' }) => {
        const powers = { scopes, allowedIps: allowedIps.split(/[\s,]+/).filter(Boolean) };
        if (key) return change('PUT', `/keys/${key.id}`, powers).then(() => onSaved());
        onSaved(
          (await change<{ secret: string }>('POST', '/keys', { ...powers, name, isTest })).secret,
        );
      }}
    >
      <Ticks label={t('keys.scopes')} all={SCOPES} value={scopes} onChange={setScopes} />
      {!key && <Checkbox label={t('keys.test')} value={isTest} onChange={setTest} />}
    </AskButton>
  );
}

function Powers({ scopes, allowedIps, formerExpiresAt }: Key) {
  return (
    <>
      {scopes.length === SCOPES.length ? t('keys.all') : scopes.join(', ')}
      <div className="text-xs text-muted">
        {allowedIps.length > 0 && <p>{t('keys.from', { ranges: allowedIps.join(', ') })}</p>}
        {formerExpiresAt && <p>{t('keys.formerUntil', { time: formatTime(formerExpiresAt) })}</p>}
      </div>
    </>
  );
}

export function Keys() {
  const remote = useRemote<Key[]>('/keys');
  const [secret, setSecret] = useState('');
  const { billing } = offers();

  function onSaved(told?: string) {
    if (told) setSecret(told);
    remote.reload();
  }
  function actionsFor(key: Key) {
    const {
      id,
      name,
      spending: { capCents },
    } = key;
    return (
      <>
        <KeyForm of={key} onSaved={onSaved} />
        <RotateButton
          path={`/keys/${id}/rotate`}
          lead={t('keys.rotateLead', { name })}
          onRotated={onSaved}
        />
        {billing && (
          <AskButton
            variant="quiet"
            label={t('keys.cap')}
            lead={t('keys.capLead')}
            fields={{
              dollars: {
                label: t('keys.dollars'),
                type: 'number',
                min: 0,
                max: 1e6,
                step: 0.01,
                required: false,
                defaultValue: capCents === null ? '' : capCents / 100,
              },
            }}
            onSubmit={({ dollars }) =>
              change('PUT', `/keys/${id}/spend-cap`, {
                cents: dollars ? Math.round(100 * Number(dollars)) : null,
              }).then(remote.reload)
            }
          />
        )}
        <AskButton
          variant="quiet"
          label={t('keys.revoke')}
          lead={t('keys.revokeLead', { name })}
          onSubmit={() => change('DELETE', `/keys/${id}`).then(remote.reload)}
        />
      </>
    );
  }

  return (
    <Section title={t('tabs.keys')} lead={t('keys.lead')} actions={<KeyForm onSaved={onSaved} />}>
      {secret && <ShownOnce heading={t('keys.once')} secret={secret} />}
      <Loaded remote={remote}>
        {(keys) => (
          <Table
            label={t('tabs.keys')}
            rows={keys}
            keyOf={({ id }) => id}
            columns={[
              { head: t('columns.name'), cell: ({ name }) => <Verbatim>{name}</Verbatim> },
              {
                head: t('keys.key'),
                cell: (key) => (
                  <code className="whitespace-nowrap">{`pk_${key.isTest ? 'test' : 'live'}_…${key.lastFour}`}</code>
                ),
              },
              { head: t('keys.scopes'), cell: (key) => <Powers {...key} /> },
              {
                head: t('columns.lastUsed'),
                cell: ({ lastUsedAt }) => (lastUsedAt ? formatTime(lastUsedAt) : t('keys.never')),
              },
              ...(billing ? [{ head: t('keys.spent'), cell: spendingOf }] : []),
              { head: t('columns.actions'), isActions: true, cell: actionsFor },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
