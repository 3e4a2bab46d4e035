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
import { formatCents, formatTime } from '../i18n/formats';

interface Key {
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

export function Keys() {
  const remote = useRemote<Key[]>('/keys');
  const [secret, setSecret] = useState('');
  const [isTest, setTest] = useState(false);
  const { billing } = offers();

  const create = (
    <AskButton
      label={t('keys.create')}
      fields={{ name: { label: t('fields.name') } }}
      onSubmit={async (values) => {
        setSecret(
          (await change<{ secret: string }>('POST', '/keys', { ...values, isTest })).secret,
        );
        remote.reload();
      }}
    >
      <Checkbox label={t('keys.test')} value={isTest} onChange={setTest} />
    </AskButton>
  );
  const actionsFor = ({ id, name, spending: { capCents } }: Key) => (
    <>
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

  return (
    <Section title={t('tabs.keys')} lead={t('keys.lead')} actions={create}>
      {secret && <ShownOnce heading={t('keys.once')} secret={secret} />}
      <Loaded remote={remote}>
        {(keys) => (
          <Table
            label={t('tabs.keys')}
            rows={keys}
            keyOf={({ id }) => id}
            columns={[
              { head: t('columns.name'), cell: ({ name }) => <bdi>{name}</bdi> },
              {
                head: t('keys.key'),
                cell: (key) => <code>{`pk_${key.isTest ? 'test' : 'live'}_…${key.lastFour}`}</code>,
              },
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
