import { Badge } from '../../design/Badge';
import { Section } from '../../design/Section';
import { Table } from '../../design/Table';
import { formatTime } from '../../i18n/formats';
import { change } from '../api';
import { ActionButton } from '../parts/buttons';
import { Loaded } from '../parts/Loaded';
import { t } from '../strings';
import { useRemote } from '../useRemote';

interface Device {
  id: string;
  userAgent: string;
  ipAddress: string;
  lastSeenAt: string;
  isCurrent: boolean;
}

// Each claims to be those after it too.
const BROWSERS = {
  'Edg/': 'Edge',
  'Firefox/': 'Firefox',
  'Chrome/': 'Chrome',
  'Safari/': 'Safari',
};
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iOS',
  iPad: 'iPadOS',
  Macintosh: 'macOS',
  Windows: 'Windows',
  Linux: 'Linux',
};

function nameOf({ userAgent }: Device): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1],
  );
  return browser && system ? t('devices.name', { browser, system }) : t('devices.unknown');
}

export function Devices() {
  const remote = useRemote<{ devices: Device[]; recoveryCodesLeft: number }>('/account/security');
  const codes = remote.data?.recoveryCodesLeft;
  return (
    <Section
      title={t('devices.title')}
      lead={codes ? t('devices.codesLeft', { count: codes }) : undefined}
    >
      <Loaded remote={remote}>
        {({ devices }) => (
          <Table
            label={t('devices.title')}
            rows={devices}
            keyOf={({ id }) => id}
            columns={[
              { head: t('columns.device'), cell: nameOf },
              { head: t('columns.address'), cell: ({ ipAddress }) => ipAddress },
              { head: t('columns.lastUsed'), cell: ({ lastSeenAt }) => formatTime(lastSeenAt) },
              {
                head: t('columns.actions'),
                isActions: true,
                cell: ({ id, isCurrent }) =>
                  isCurrent ? (
                    <Badge tone="good">{t('devices.current')}</Badge>
                  ) : (
                    <ActionButton
                      variant="quiet"
                      label={t('signOut')}
                      action={() => change('DELETE', `/account/devices/${id}`).then(remote.reload)}
                    />
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
