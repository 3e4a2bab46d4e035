import { useState } from 'react';
import type { WebhookDelivery } from '../../sdk/src/generated';
import { change } from '../account/api';
import { ActionButton } from '../account/parts/buttons';
import { Paged } from '../account/parts/Loaded';
import { t } from '../account/strings';
import { Badge } from '../design/Badge';
import { Button } from '../design/Button';
import { CodeBlock } from '../design/CodeBlock';
import { Dialog } from '../design/Dialog';
import { Table } from '../design/Table';
import { formatTime } from '../i18n/formats';

const TONES = { pending: 'plain', delivered: 'good', failed: 'caution', exhausted: 'bad' } as const;

export function Deliveries({ path }: { path: string }) {
  const [shown, setShown] = useState<WebhookDelivery>();
  const actionsFor = (delivery: WebhookDelivery) => (
    <>
      <Button variant="quiet" onClick={() => setShown(delivery)}>
        {t('webhooks.view')}
      </Button>
      <ActionButton
        variant="quiet"
        label={t('webhooks.replay')}
        action={() => change('POST', `${path}/${delivery.id}/replay`)}
      />
    </>
  );
  return (
    <>
      <Paged<WebhookDelivery> path={path} everySeconds={2}>
        {(deliveries) => (
          <Table
            label={t('webhooks.log')}
            empty={t('webhooks.noDeliveries')}
            rows={deliveries}
            keyOf={({ id }) => id}
            columns={[
              {
                head: t('columns.time'),
                cell: ({ attemptedAt, dueAt }) => (
                  <span className="whitespace-nowrap">{formatTime(attemptedAt ?? dueAt)}</span>
                ),
              },
              { head: t('webhooks.event'), cell: ({ eventType }) => <code>{eventType}</code> },
              { head: t('webhooks.attempt'), cell: ({ attempt }) => attempt },
              {
                head: t('columns.state'),
                cell: ({ status }) => (
                  <Badge tone={TONES[status]}>{t(`webhooks.outcomes.${status}`)}</Badge>
                ),
              },
              {
                head: t('webhooks.answer'),
                cell: ({ responseStatus, error }) => responseStatus ?? error,
              },
              { head: t('columns.actions'), isActions: true, cell: actionsFor },
            ]}
          />
        )}
      </Paged>
      {shown && (
        <Dialog title={shown.eventType} isWide onClose={() => setShown(undefined)}>
          <div className="space-y-4">
            <CodeBlock
              label={t('webhooks.sent')}
              text={JSON.stringify(JSON.parse(shown.body), null, 2)}
            />
            {shown.responseExcerpt && (
              <CodeBlock label={t('webhooks.answered')} text={shown.responseExcerpt} />
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
