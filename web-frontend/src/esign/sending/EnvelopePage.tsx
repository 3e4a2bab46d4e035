import { Download } from 'lucide-react';
import { Link } from 'wouter';
import { change } from '../../account/api';
import { ActionButton, AskButton } from '../../account/parts/buttons';
import { Loaded } from '../../account/parts/Loaded';
import { useRemote } from '../../account/useRemote';
import { usePageTitle } from '../../app/usePageTitle';
import { buttonClass } from '../../design/Button';
import { Section } from '../../design/Section';
import { Table } from '../../design/Table';
import { Verbatim } from '../../design/Verbatim';
import { formatDay, formatTime } from '../../i18n/formats';
import type { AuditEvent, Envelope } from '../envelope';
import { StatusBadge } from '../StatusBadge';
import { t } from '../strings';
import { Timeline } from '../Timeline';
import { DraftPage } from './DraftPage';

const REFRESH_SECONDS = 3;

export function EnvelopePage({ id }: { id: string }) {
  const remote = useRemote<Envelope>(`/envelopes/${id}`);
  return (
    <Loaded remote={remote}>
      {(envelope) =>
        envelope.status === 'draft' ? (
          <DraftPage draft={envelope} reload={remote.reload} />
        ) : (
          <Progress first={envelope} />
        )
      }
    </Loaded>
  );
}

function Progress({ first }: { first: Envelope }) {
  const path = `/envelopes/${first.id}`;
  const { data: envelope = first, reload } = useRemote<Envelope>(path, REFRESH_SECONDS);
  const trail = useRemote<{ events: AuditEvent[] }>(`${path}/audit`, REFRESH_SECONDS);
  const { title, status, sender, expiresAt, filesExpireAt } = envelope;
  const isOut = filesExpireAt === null;
  const hasFiles = envelope.documents.length > 0;
  const act = (method: 'POST' | 'PATCH' | 'DELETE', below: string, body?: object) =>
    change(method, path + below, body)
      .then(reload)
      .then(trail.reload);
  usePageTitle(title);

  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-5 pt-8">
      <div className="wrap-anywhere">
        <Link href="/envelopes" className="text-sm text-muted underline underline-offset-4">
          {t('list.title')}
        </Link>
        <h1 className="headline text-3xl sm:text-4xl">
          <Verbatim>{title}</Verbatim>
        </h1>
        <p role="status" className="mt-1 text-sm text-muted">
          <StatusBadge status={status} /> {t('progress.from', { name: sender.name })} ·{' '}
          {isOut
            ? t('progress.expires', { time: formatTime(expiresAt ?? '') })
            : hasFiles
              ? t('progress.kept', { time: formatDay(filesExpireAt) })
              : t('progress.shredded')}
        </p>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {hasFiles && status === 'completed' && (
          <a
            download
            href={`/internal${path}/download`}
            className={buttonClass({ variant: 'primary' })}
          >
            <Download className="size-4" />
            {t('progress.download')}
          </a>
        )}
        {hasFiles && (
          <a download href={`/internal${path}/document`} className={buttonClass({})}>
            {t('progress.original')}
          </a>
        )}
        {isOut && (
          <ActionButton label={t('progress.remind')} action={() => act('POST', '/remind')} />
        )}
        {isOut && (
          <AskButton
            label={t('progress.void')}
            lead={t('progress.voidLead')}
            fields={{ reason: { label: t('progress.reason'), required: false } }}
            onSubmit={(values) => act('POST', '/void', values)}
          />
        )}
        {!isOut && hasFiles && (
          <AskButton
            variant="quiet"
            label={t('progress.shred')}
            lead={t('progress.shredLead')}
            onSubmit={() => act('DELETE', '')}
          />
        )}
      </div>
      <Section title={t('people.title')}>
        <Table
          label={t('people.title')}
          rows={envelope.recipients}
          keyOf={({ id }) => id}
          columns={[
            {
              head: t('columns.order'),
              cell: ({ routingOrder, role }) =>
                envelope.routing === 'parallel' || role === 'cc' ? '–' : routingOrder,
            },
            {
              head: t('columns.name'),
              cell: ({ name, email }) => (
                <>
                  <Verbatim className="font-medium">{name}</Verbatim>
                  <p className="text-xs text-muted">{email}</p>
                </>
              ),
            },
            { head: t('columns.role'), cell: ({ role }) => t(`roles.${role}`) },
            {
              head: t('columns.status'),
              cell: (one) => one.role !== 'cc' && <StatusBadge status={one.status} />,
            },
            {
              head: t('columns.actions'),
              isActions: true,
              cell: ({ id, name, email, finishedAt }) =>
                isOut &&
                !finishedAt && (
                  <AskButton
                    variant="quiet"
                    label={t('progress.correct')}
                    lead={t('progress.correctLead')}
                    fields={{
                      name: { label: t('people.name'), defaultValue: name },
                      email: { label: t('people.email'), type: 'email', defaultValue: email },
                    }}
                    onSubmit={(values) => act('PATCH', `/recipients/${id}`, values)}
                  />
                ),
            },
          ]}
        />
      </Section>
      <Section
        title={t('progress.timeline')}
        actions={
          <>
            <a download="audit.json" href={`/internal${path}/audit`} className={buttonClass({})}>
              {t('progress.trail')}
            </a>
            <Link href="/verify-pdf-signature" className={buttonClass({ variant: 'quiet' })}>
              {t('progress.verify')}
            </Link>
          </>
        }
      >
        <Loaded remote={trail}>{({ events }) => <Timeline events={events.toReversed()} />}</Loaded>
      </Section>
    </div>
  );
}
