import type words from '../i18n/esign.en.json';
import { formatTime } from '../i18n/formats';
import type { AuditEvent } from './envelope';
import { t } from './strings';

function sentenceOf({ type, data }: AuditEvent): string {
  const { name = '', key = '', toName = '' } = data;
  const kind = type.replace('.', '_') as keyof typeof words.events;
  return t(`events.${kind}`, { name, key, toName, defaultValue: type });
}

export function Timeline({ events }: { events: readonly AuditEvent[] }) {
  return (
    <ol aria-label={t('progress.timeline')} className="ml-1 border-l text-sm">
      {events.map((event) => (
        <li
          key={event.sequence}
          className="relative pb-3 pl-4 wrap-anywhere before:absolute before:top-1.5 before:-left-1 before:size-2 before:rounded-full before:bg-line-strong last:pb-0"
        >
          <p className="font-medium">{sentenceOf(event)}</p>
          {event.data.reason && <p dir="auto">{event.data.reason}</p>}
          <p className="text-xs text-muted" title={event.actor.userAgent ?? undefined}>
            {[formatTime(event.occurredAt), event.actor.ip].filter(Boolean).join(' · ')}
          </p>
        </li>
      ))}
    </ol>
  );
}
