import { useState } from 'react';
import { change } from '../account/api';
import { ActionButton } from '../account/parts/buttons';
import { Paged } from '../account/parts/Loaded';
import { Badge } from '../design/Badge';
import { Dialog } from '../design/Dialog';
import { Notice } from '../design/Notice';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { Verbatim } from '../design/Verbatim';
import { formatTime } from '../i18n/formats';
import { t } from './strings';

const tones = { queued: 'caution', sent: 'good', filed: 'plain', failed: 'bad' } as const;

interface Entry {
  id: string;
  recipient: string;
  subject: string;
  state: keyof typeof tones;
  attempts: number;
  lastError: string | null;
  createdAt: string;
}

interface Reading {
  paragraphs: string[];
  linkLabel: string | null;
  link: string | null;
  file: string;
}

export function MailLog({ mayAct }: { mayAct: boolean }) {
  const [open, setOpen] = useState<Entry & Reading>();
  const read = async (entry: Entry) =>
    setOpen({ ...entry, ...(await change<Reading>('POST', `/admin/mail/${entry.id}/read`)) });
  return (
    <Section title={t('mail.title')} lead={t('mail.lead')}>
      <Paged<Entry> path="/admin/mail" everySeconds={5}>
        {(entries) => (
          <Table
            label={t('mail.title')}
            empty={t('mail.none')}
            rows={entries}
            keyOf={({ id }) => id}
            columns={[
              { head: t('time'), cell: ({ createdAt }) => formatTime(createdAt) },
              { head: t('mail.to'), cell: ({ recipient }) => recipient },
              { head: t('mail.subject'), cell: ({ subject }) => <Verbatim>{subject}</Verbatim> },
              {
                head: t('state'),
                cell: ({ state, attempts, lastError }) => (
                  <>
                    <Badge tone={tones[state]}>{t(`mail.states.${state}`)}</Badge>
                    {lastError && (
                      <p className="mt-1 text-xs text-muted">
                        {t('mail.error', { attempts, lastError })}
                      </p>
                    )}
                  </>
                ),
              },
              {
                head: t('actions'),
                isActions: true,
                cell: (entry) =>
                  mayAct &&
                  entry.state === 'filed' && (
                    <ActionButton
                      variant="quiet"
                      label={t('mail.read')}
                      action={() => read(entry)}
                    />
                  ),
              },
            ]}
          />
        )}
      </Paged>
      {open && (
        <Dialog title={open.subject} onClose={() => setOpen(undefined)}>
          <div className="grid gap-3 text-sm wrap-anywhere">
            {open.paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {open.link && (
              <p>
                {open.linkLabel}: <code className="select-all">{open.link}</code>
              </p>
            )}
            <Notice tone="info">
              {t(open.linkLabel && !open.link ? 'mail.withheld' : 'mail.file', { file: open.file })}
            </Notice>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
