import { useState } from 'react';
import { change } from '../account/api';
import { AskButton } from '../account/parts/buttons';
import { common } from '../account/parts/Form';
import { Loaded } from '../account/parts/Loaded';
import { ShownOnce } from '../account/parts/ShownOnce';
import type { SiteRole } from '../account/session';
import { useRemote } from '../account/useRemote';
import type { Plan } from '../billing/plan';
import { Badge } from '../design/Badge';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { Select, TextField } from '../design/TextField';
import { Verbatim } from '../design/Verbatim';
import { t } from './strings';

interface Customer {
  id: string;
  isWorkspace: boolean;
  name: string;
  email: string;
  siteRole: SiteRole;
  isVerified: boolean;
  isSuspended: boolean;
  plan: string;
  grantedPlan: string | null;
}

const SITE_ROLES = ['user', 'support', 'admin'] as const;

export function People({ mayAct }: { mayAct: boolean }) {
  const [text, setText] = useState('');
  const [link, setLink] = useState<string | null>(null);
  const remote = useRemote<Customer[]>(`/admin/customers?text=${encodeURIComponent(text)}`);
  const plans = useRemote<Plan[]>('/plans').data?.filter(({ key }) => key !== 'guest') ?? [];
  const invite = (
    <AskButton
      label={t('people.invite')}
      fields={{ email: { ...common.email(), autoComplete: 'off' } }}
      onSubmit={async (values) =>
        setLink((await change<{ link: string | null }>('POST', '/admin/invitations', values)).link)
      }
    />
  );
  return (
    <Section title={t('people.title')} actions={mayAct && invite}>
      {link && <ShownOnce heading={t('people.noMail')} secret={link} />}
      <TextField
        type="search"
        label={t('people.find')}
        value={text}
        onChange={setText}
        className="max-w-sm"
      />
      <Loaded remote={remote}>
        {(customers) => (
          <Table
            label={t('people.title')}
            empty={t('people.none')}
            rows={customers}
            keyOf={({ id }) => id}
            columns={[
              {
                head: t('people.name'),
                cell: ({ name, email }) => (
                  <>
                    <Verbatim className="font-medium">{name}</Verbatim>
                    <p className="text-xs text-muted">{email}</p>
                  </>
                ),
              },
              { head: t('state'), cell: (customer) => <Standing {...customer} /> },
              ...(plans.length > 0
                ? [
                    {
                      head: t('people.plan'),
                      cell: ({ plan }: Customer) => plans.find(({ key }) => key === plan)?.name,
                    },
                  ]
                : []),
              {
                head: t('actions'),
                isActions: true,
                cell: (customer) =>
                  mayAct && <Actions customer={customer} plans={plans} onChange={remote.reload} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function Standing({ isWorkspace, isSuspended, isVerified, siteRole }: Customer) {
  if (isSuspended) return <Badge tone="bad">{t('people.suspended')}</Badge>;
  if (!isVerified) return <Badge tone="caution">{t('people.unverified')}</Badge>;
  return <Badge>{t(isWorkspace ? 'people.workspace' : `people.roles.${siteRole}`)}</Badge>;
}

function Actions({
  customer,
  plans,
  onChange,
}: {
  customer: Customer;
  plans: Plan[];
  onChange: () => void;
}) {
  const { id, email, isSuspended } = customer;
  const [plan, setPlan] = useState(customer.grantedPlan ?? '');
  const [siteRole, setSiteRole] = useState(customer.siteRole);
  const put = (path: string, body: object) => () =>
    change('PUT', `/admin/${path}`, body).then(onChange);
  const verb = isSuspended ? 'restore' : 'suspend';
  return (
    <>
      {plans.length > 0 && (
        <AskButton
          variant="quiet"
          label={t('people.setPlan')}
          lead={t('people.setPlanLead')}
          onSubmit={put(`customers/${id}/plan`, { plan: plan || null })}
        >
          <Select
            label={t('people.plan')}
            value={plan}
            onChange={setPlan}
            choices={[
              { value: '', label: t('people.ownPlan') },
              ...plans.map(({ key, name }) => ({ value: key, label: name })),
            ]}
          />
        </AskButton>
      )}
      {!customer.isWorkspace && (
        <>
          <AskButton
            variant="quiet"
            label={t('people.setRole')}
            lead={t('people.setRoleLead')}
            onSubmit={put(`users/${id}/role`, { siteRole })}
          >
            <Select
              label={t('people.role')}
              value={siteRole}
              onChange={setSiteRole}
              choices={SITE_ROLES.map((value) => ({ value, label: t(`people.roles.${value}`) }))}
            />
          </AskButton>
          <AskButton
            variant="quiet"
            label={t(`people.${verb}`)}
            lead={t(`people.${verb}Lead`, { email })}
            onSubmit={put(`users/${id}/suspension`, { isSuspended: !isSuspended })}
          />
        </>
      )}
    </>
  );
}
