import { change } from '../account/api';
import { Loaded } from '../account/parts/Loaded';
import { useAction, useRemote } from '../account/useRemote';
import { Badge } from '../design/Badge';
import { Checkbox } from '../design/Choices';
import { Notice } from '../design/Notice';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { formatBytes } from '../i18n/formatBytes';
import { formatTime } from '../i18n/formats';
import { inLocale } from '../i18n/locale';
import { nameOfCode } from '../tools/ocr/languages';
import { FailureNotice } from '../workbench/FailureNotice';
import { t } from './strings';

interface Health {
  storage: { files: number; bytes: number; overdue: number; oldestOverdue: string | null };
  canStore: boolean;
  converters: { name: string; unavailable: string | null }[];
  sandboxes: {
    kind: string;
    busy: number;
    warm: number;
    memoryBytes: number;
    breakdowns: number;
  }[];
  isSandboxed: boolean;
}

const KINDS = ['site', 'language', 'tool'] as const;

const NAMES = { site: inLocale, language: nameOfCode, tool: inLocale };

interface Feature {
  name: string;
  kind: (typeof KINDS)[number];
  label: string;
  isOn: boolean;
}

export function System({ mayAct }: { mayAct: boolean }) {
  return (
    <>
      <Loaded remote={useRemote<Health>('/admin/health', 10)}>
        {(health) => (
          <>
            <Storage {...health} />
            <Converters {...health} />
          </>
        )}
      </Loaded>
      <Switches mayAct={mayAct} />
    </>
  );
}

function Storage({ storage: { files, bytes, overdue, oldestOverdue }, canStore }: Health) {
  return (
    <Section title={t('storage.title')} lead={t('storage.held', { count: files, bytes })}>
      {!canStore && <Notice tone="error">{t('storage.broken')}</Notice>}
      {oldestOverdue ? (
        <Notice tone="error">
          {t('storage.overdue', { count: overdue, since: formatTime(oldestOverdue) })}
        </Notice>
      ) : (
        <Notice tone="success">{t('storage.onTime')}</Notice>
      )}
    </Section>
  );
}

function Converters({ converters, sandboxes, isSandboxed }: Health) {
  return (
    <Section title={t('converters.title')}>
      {!isSandboxed && <Notice tone="warning">{t('converters.unsandboxed')}</Notice>}
      <Table
        label={t('converters.title')}
        rows={converters}
        keyOf={({ name }) => name}
        columns={[
          { head: t('converters.converter'), cell: ({ name }) => <code>{name}</code> },
          {
            head: t('state'),
            cell: ({ unavailable }) =>
              unavailable ?? <Badge tone="good">{t('converters.ready')}</Badge>,
          },
        ]}
      />
      <Table
        label={t('converters.sandboxes')}
        rows={sandboxes}
        keyOf={({ kind }) => kind}
        columns={[
          { head: t('converters.sandboxes'), cell: ({ kind }) => <code>{kind}</code> },
          { head: t('converters.busy'), cell: ({ busy }) => busy },
          { head: t('converters.warm'), cell: ({ warm }) => warm },
          {
            head: t('converters.memory'),
            cell: ({ memoryBytes }) => formatBytes(memoryBytes),
          },
          { head: t('converters.breakdowns'), cell: ({ breakdowns }) => breakdowns },
        ]}
      />
    </Section>
  );
}

function Switches({ mayAct }: { mayAct: boolean }) {
  const remote = useRemote<Feature[]>('/admin/features');
  const { failure, run } = useAction();
  const set = (name: string, isOn: boolean) =>
    void run(() => change('PUT', `/admin/features/${name}`, { isOn }).then(remote.reload));
  return (
    <Loaded remote={remote}>
      {(features) => (
        <>
          {failure && <FailureNotice failure={failure} />}
          {KINDS.map((kind) => (
            <Section
              key={kind}
              title={t(`features.${kind}.title`)}
              lead={t(`features.${kind}.lead`)}
            >
              <fieldset disabled={!mayAct} className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
                {features
                  .filter((feature) => feature.kind === kind)
                  .map(({ name, label, isOn }) => (
                    <Checkbox
                      key={name}
                      label={NAMES[kind](label)}
                      value={isOn}
                      onChange={(on) => set(name, on)}
                    />
                  ))}
              </fieldset>
            </Section>
          ))}
        </>
      )}
    </Loaded>
  );
}
