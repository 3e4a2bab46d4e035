import { useState } from 'react';
import { change } from '../account/api';
import { ActionButton } from '../account/parts/buttons';
import { common, Form } from '../account/parts/Form';
import { Loaded } from '../account/parts/Loaded';
import { ShownOnce } from '../account/parts/ShownOnce';
import { offers, type Role } from '../account/session';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { Select } from '../design/TextField';
import { formatDay } from '../i18n/formats';

interface Pending {
  id: string;
  email: string;
  role: Role;
  expiresAt: string;
}

const ROLES = ['member', 'admin'] as const;

export function Invitations({ path }: { path: string }) {
  const remote = useRemote<Pending[]>(`${path}/invitations`);
  const [role, setRole] = useState<Role>('member');
  const [link, setLink] = useState<string | null>(null);
  return (
    <Section
      title={t('invitations.title')}
      lead={offers().billing ? t('invitations.seats') : undefined}
    >
      <Form
        isInline
        fields={{ email: { ...common.email(), autoComplete: 'off' } }}
        submit={t('invitations.send')}
        onSubmit={async (values) => {
          setLink(
            (
              await change<{ link: string | null }>('POST', `${path}/invitations`, {
                ...values,
                role,
              })
            ).link,
          );
          remote.reload();
        }}
      >
        <Select
          label={t('columns.role')}
          value={role}
          onChange={setRole}
          choices={ROLES.map((value) => ({ value, label: t(`roles.${value}`) }))}
        />
      </Form>
      {link && <ShownOnce heading={t('invitations.noMail')} secret={link} />}
      <Loaded remote={remote}>
        {(pending) => (
          <Table
            label={t('invitations.title')}
            rows={pending}
            keyOf={({ id }) => id}
            columns={[
              { head: t('invitations.invited'), cell: ({ email }) => email },
              { head: t('columns.role'), cell: (one) => t(`roles.${one.role}`) },
              { head: t('invitations.until'), cell: ({ expiresAt }) => formatDay(expiresAt) },
              {
                head: t('columns.actions'),
                isActions: true,
                cell: ({ id }) => (
                  <ActionButton
                    variant="quiet"
                    label={t('invitations.withdraw')}
                    action={() => change('DELETE', `${path}/invitations/${id}`).then(remote.reload)}
                  />
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
