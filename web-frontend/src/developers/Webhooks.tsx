import { useState } from 'react';
import { change } from '../account/api';
import { ActionButton, AskButton } from '../account/parts/buttons';
import { Loaded } from '../account/parts/Loaded';
import { ShownOnce } from '../account/parts/ShownOnce';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { Badge } from '../design/Badge';
import { Checkbox } from '../design/Choices';
import { Disclosure } from '../design/Disclosure';
import { Section } from '../design/Section';
import { formatTime } from '../i18n/formats';
import { Deliveries } from './Deliveries';
import { RotateButton, Ticks } from './parts';
import type { WebhookEndpoint, WebhookEvent } from '../../sdk/src/generated';

const PATH = '/webhook-endpoints';
const TONES = { active: 'good', failing: 'caution', disabled: 'bad' } as const;
const EVENTS: WebhookEvent['type'][] = [
  'job.succeeded',
  'job.failed',
  'job.canceled',
  'job.expired',
  'batch.completed',
  'envelope.sent',
  'envelope.completed',
  'envelope.declined',
  'envelope.voided',
  'envelope.expired',
  'signer.viewed',
  'signer.signed',
  'usage.threshold',
];

type OnChanged = (secret?: string | null) => void;

export function Webhooks() {
  const remote = useRemote<{ data: WebhookEndpoint[] }>(`${PATH}?limit=100`, 10);
  const [secret, setSecret] = useState('');
  const onChanged: OnChanged = (told) => {
    if (told) setSecret(told);
    remote.reload();
  };
  return (
    <Section
      title={t('webhooks.title')}
      lead={t('webhooks.lead')}
      actions={<EndpointForm onChanged={onChanged} />}
    >
      {secret && <ShownOnce heading={t('webhooks.once')} secret={secret} />}
      <Loaded remote={remote}>
        {({ data }) =>
          data.map((endpoint) => (
            <Endpoint key={endpoint.id} endpoint={endpoint} onChanged={onChanged} />
          ))
        }
      </Loaded>
    </Section>
  );
}

function EndpointForm({
  endpoint,
  onChanged,
}: {
  endpoint?: WebhookEndpoint;
  onChanged: OnChanged;
}) {
  const [events, setEvents] = useState(endpoint?.events ?? []);
  const [isTest, setTest] = useState(endpoint?.isTest ?? false);
  const [method, path] = endpoint
    ? (['PATCH', `${PATH}/${endpoint.id}`] as const)
    : (['POST', PATH] as const);
  return (
    <AskButton
      variant={endpoint && 'quiet'}
      label={t(endpoint ? 'keys.change' : 'webhooks.add')}
      submit={t('keys.save')}
      fields={{ url: { label: t('webhooks.url'), type: 'url', defaultValue: endpoint?.url } }}
      onSubmit={({ url }) =>
        change<WebhookEndpoint>(method, path, { url, events, isTest }).then(({ secret }) =>
          onChanged(secret),
        )
      }
    >
      <Ticks
        label={t('webhooks.events')}
        hint={t('webhooks.eventsHint')}
        all={EVENTS}
        value={events}
        onChange={setEvents}
      />
      {!endpoint && <Checkbox label={t('webhooks.test')} value={isTest} onChange={setTest} />}
    </AskButton>
  );
}

function Endpoint({ endpoint, onChanged }: { endpoint: WebhookEndpoint; onChanged: OnChanged }) {
  const { url, status, events, isTest, description, formerSecretExpiresAt: until } = endpoint;
  const path = `${PATH}/${endpoint.id}`;
  const [showsLog, setShowsLog] = useState(false);
  return (
    <article aria-label={url} className="space-y-3 border-t pt-4">
      <p className="flex flex-wrap items-center gap-2 text-sm">
        <code className="wrap-anywhere">{url}</code>
        <Badge tone={TONES[status]}>{t(`webhooks.states.${status}`)}</Badge>
        {isTest && <Badge>{t('webhooks.testBadge')}</Badge>}
      </p>
      <p className="text-xs wrap-anywhere text-muted">
        {[
          description,
          `${t('webhooks.events')}: ${events.join(', ') || t('keys.all')}`,
          until && t('keys.formerUntil', { time: formatTime(until) }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <div className="flex flex-wrap gap-1">
        {status === 'disabled' ? (
          <ActionButton
            label={t('webhooks.enable')}
            action={() => change('PATCH', path).then(() => onChanged())}
          />
        ) : (
          <ActionButton
            label={t('webhooks.sendTest')}
            action={() => change('POST', `${path}/test`).then(() => setShowsLog(true))}
          />
        )}
        <EndpointForm endpoint={endpoint} onChanged={onChanged} />
        <RotateButton
          path={`${path}/rotate-secret`}
          lead={t('webhooks.rotateLead')}
          onRotated={onChanged}
        />
        <AskButton
          variant="quiet"
          label={t('webhooks.delete')}
          lead={t('webhooks.deleteLead', { url })}
          onSubmit={() => change('DELETE', path).then(() => onChanged())}
        />
      </div>
      <Disclosure
        label={t('webhooks.log')}
        open={showsLog}
        onToggle={({ currentTarget }) => setShowsLog(currentTarget.open)}
      >
        {showsLog && <Deliveries path={`${path}/deliveries`} />}
      </Disclosure>
    </article>
  );
}
