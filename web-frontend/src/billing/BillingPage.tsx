import { useEffect, useState } from 'react';
import { change } from '../account/api';
import { ActionButton } from '../account/parts/buttons';
import { Loaded } from '../account/parts/Loaded';
import { offers } from '../account/session';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { Badge } from '../design/Badge';
import { Notice } from '../design/Notice';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { formatCents, formatDay } from '../i18n/formats';
import { Redirect } from 'wouter';
import { UsageSummary } from './UsageSummary';

interface Subscription {
  status: string;
  seats: number;
  renewsAt: string;
  endsAt: string | null;
  graceEndsAt: string | null;
}

interface Invoice {
  id: string;
  number: string | null;
  status: 'open' | 'paid' | 'void' | 'uncollectible';
  totalCents: number;
  currency: string;
  url: string | null;
  createdAt: string;
}

interface Billing {
  subscription: Subscription | null;
  isCustomer: boolean;
  invoices: Invoice[];
}

export function BillingPage() {
  // The user may be back from Stripe sooner than its event.
  const [isBehind, setBehind] = useState(location.search === '?returned');
  useEffect(() => {
    if (isBehind)
      void change('POST', '/billing/refresh')
        .catch(() => undefined)
        .then(() => setBehind(false));
  }, [isBehind]);
  if (isBehind)
    return (
      <p aria-busy className="text-sm text-muted">
        {t('loading')}
      </p>
    );
  if (!offers().billing) return <Redirect to="/developers" replace />;
  return (
    <>
      <UsageSummary />
      <Payments />
    </>
  );
}

const openPortal = async () =>
  location.assign((await change<{ url: string }>('POST', '/billing/portal')).url);

function Payments() {
  return (
    <Loaded remote={useRemote<Billing>('/billing')}>
      {({ subscription, isCustomer, invoices }) =>
        isCustomer && (
          <Section
            title={t('payments.title')}
            lead={t('payments.lead')}
            actions={<ActionButton label={t('payments.portal')} action={openPortal} />}
          >
            {subscription && <Standing {...subscription} />}
            <Table
              label={t('payments.invoices')}
              empty={t('payments.noInvoices')}
              rows={invoices}
              keyOf={({ id }) => id}
              columns={[
                {
                  head: t('payments.invoice'),
                  cell: ({ id, number, url }) =>
                    url ? (
                      <a href={url} target="_blank" rel="noreferrer" className="underline">
                        {number ?? id}
                      </a>
                    ) : (
                      (number ?? id)
                    ),
                },
                { head: t('columns.date'), cell: ({ createdAt }) => formatDay(createdAt) },
                {
                  head: t('columns.amount'),
                  cell: ({ totalCents, currency }) => formatCents(totalCents, currency),
                },
                {
                  head: t('columns.state'),
                  cell: ({ status }) => (
                    <Badge tone={status === 'paid' ? 'good' : 'caution'}>
                      {t(`payments.states.${status}`)}
                    </Badge>
                  ),
                },
              ]}
            />
          </Section>
        )
      }
    </Loaded>
  );
}

function Standing({ status, seats, renewsAt, endsAt, graceEndsAt }: Subscription) {
  if (graceEndsAt)
    return <Notice tone="warning">{t('payments.pastDue', { day: formatDay(graceEndsAt) })}</Notice>;
  if (!['active', 'trialing'].includes(status))
    return <Notice tone="warning">{t('payments.unpaid')}</Notice>;
  if (endsAt) return <Notice tone="info">{t('payments.ends', { day: formatDay(endsAt) })}</Notice>;
  return (
    <Notice tone="success">
      {t('payments.renews', { day: formatDay(renewsAt), count: seats })}
    </Notice>
  );
}
