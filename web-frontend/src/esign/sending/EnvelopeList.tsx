import { useState } from 'react';
import { Link } from 'wouter';
import { Paged } from '../../account/parts/Loaded';
import { choicesOf } from '../../controls/bind';
import { Badge } from '../../design/Badge';
import { buttonClass } from '../../design/Button';
import { Section } from '../../design/Section';
import { Table } from '../../design/Table';
import { Select } from '../../design/TextField';
import { Verbatim } from '../../design/Verbatim';
import { formatTime } from '../../i18n/formats';
import type { Envelope } from '../envelope';
import { StatusBadge } from '../StatusBadge';
import { t } from '../strings';

export function EnvelopeList() {
  const filters = choicesOf(t('list.filters', { returnObjects: true }));
  const [filter, setFilter] = useState<string>('all');
  return (
    <Section
      title={t('list.title')}
      lead={t('list.lead')}
      actions={
        <Link href="/envelopes/new" className={buttonClass({ variant: 'primary' })}>
          {t('list.new')}
        </Link>
      }
    >
      <Select
        label={t('list.show')}
        hideLabel
        className="w-44"
        choices={filters}
        value={filter}
        onChange={setFilter}
      />
      <Paged<Envelope>
        key={filter}
        path={filter === 'all' ? '/envelopes' : `/envelopes?status=${filter}`}
        everySeconds={5}
      >
        {(envelopes) => (
          <Table
            label={t('list.title')}
            empty={t('list.empty')}
            rows={envelopes}
            keyOf={({ id }) => id}
            columns={[
              {
                head: t('columns.title'),
                cell: ({ id, title, isTest }) => (
                  <>
                    <Link
                      href={`/envelopes/${id}`}
                      className="font-medium text-accent underline underline-offset-4"
                    >
                      <Verbatim>{title}</Verbatim>
                    </Link>{' '}
                    {isTest && <Badge>{t('list.test')}</Badge>}
                  </>
                ),
              },
              {
                head: t('columns.recipients'),
                cell: ({ recipients }) =>
                  recipients
                    .map(({ name, status }) => (status === 'signed' ? `${name} ✓` : name))
                    .join(', '),
              },
              {
                head: t('columns.status'),
                cell: ({ status, recipients }) => (
                  <StatusBadge
                    status={
                      status !== 'voided' && recipients.some((one) => one.status === 'bounced')
                        ? 'bounced'
                        : status
                    }
                  />
                ),
              },
              { head: t('columns.time'), cell: ({ createdAt }) => formatTime(createdAt) },
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
