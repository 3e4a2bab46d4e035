import { Link } from 'wouter';
import { Table } from '../../design/Table';
import { Verbatim } from '../../design/Verbatim';
import words from '../../i18n/account.en.json';
import { formatTime } from '../../i18n/formats';
import { t } from '../strings';
import { Paged } from './Loaded';

interface Entry {
  id: string;
  createdAt: string;
  actor: string;
  action: string;
  target: string;
}

function wordsFor(action: string): string {
  const keys = Object.keys(words.audit.actions) as (keyof typeof words.audit.actions)[];
  const key = keys.find((known) => known === action.replace('.', '_'));
  return key ? t(`audit.actions.${key}`) : action;
}

/** An envelope's page has its files, for as long as they are kept. */
function Target({ action, target }: Entry) {
  const [, title, id] = /^(.*) \((env_\w+)\)$/.exec(target) ?? [];
  if (!id || !action.startsWith('envelope.')) return <Verbatim>{target}</Verbatim>;
  return (
    <Link href={`/envelopes/${id}`} className="text-accent underline underline-offset-4">
      <Verbatim>{title}</Verbatim>
    </Link>
  );
}

export function AuditTable({ path }: { path: string }) {
  return (
    <Paged<Entry> path={path} everySeconds={5}>
      {(entries) => (
        <Table
          label={t('audit.title')}
          empty={t('audit.empty')}
          rows={entries}
          keyOf={({ id }) => id}
          columns={[
            { head: t('columns.time'), cell: ({ createdAt }) => formatTime(createdAt) },
            { head: t('columns.who'), cell: ({ actor }) => actor },
            { head: t('columns.action'), cell: ({ action }) => wordsFor(action) },
            { head: t('columns.what'), cell: (entry) => <Target {...entry} /> },
          ]}
        />
      )}
    </Paged>
  );
}
