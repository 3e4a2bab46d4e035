import { change, loadProfile } from '../account/api';
import { ActionButton, AskButton } from '../account/parts/buttons';
import { Loaded } from '../account/parts/Loaded';
import { mayManage, type Profile, type Role } from '../account/session';
import { t } from '../account/strings';
import { useRemote } from '../account/useRemote';
import { Badge } from '../design/Badge';
import { Section } from '../design/Section';
import { Table } from '../design/Table';
import { Verbatim } from '../design/Verbatim';

export interface Member {
  id: string;
  name: string;
  email: string;
  role: Role;
  hasMfa: boolean;
}

export function Members({ path, profile }: { path: string; profile: Profile }) {
  const remote = useRemote<Member[]>(`${path}/members`);
  const refresh = () => loadProfile().then(remote.reload);

  function actionsFor({ id, email, role }: Member) {
    if (!mayManage(profile) || role === 'owner' || id === profile.id) return null;
    const other = role === 'admin' ? 'member' : 'admin';
    return (
      <>
        <ActionButton
          variant="quiet"
          label={t(`members.make.${other}`)}
          action={() => change('PUT', `${path}/members/${id}`, { role: other }).then(refresh)}
        />
        {profile.workspace?.role === 'owner' && (
          <AskButton
            variant="quiet"
            label={t('members.make.owner')}
            lead={t('members.transferLead', { email })}
            onSubmit={() => change('PUT', `${path}/owner`, { userId: id }).then(refresh)}
          />
        )}
        <AskButton
          variant="quiet"
          label={t('members.remove')}
          lead={t('members.removeLead', { email })}
          onSubmit={() => change('DELETE', `${path}/members/${id}`).then(refresh)}
        />
      </>
    );
  }

  return (
    <Section title={t('members.title')}>
      <Loaded remote={remote}>
        {(members) => (
          <Table
            label={t('members.title')}
            rows={members}
            keyOf={({ id }) => id}
            columns={[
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
                head: t('twoStep.title'),
                cell: ({ hasMfa }) => (
                  <Badge tone={hasMfa ? 'good' : 'plain'}>{t(hasMfa ? 'on' : 'off')}</Badge>
                ),
              },
              { head: t('columns.actions'), isActions: true, cell: actionsFor },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
