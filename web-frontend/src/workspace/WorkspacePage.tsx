import { change, loadProfile } from '../account/api';
import { AuditTable } from '../account/parts/AuditTable';
import { ActionButton, AskButton } from '../account/parts/buttons';
import { Form } from '../account/parts/Form';
import { mayManage, type Membership, type Profile } from '../account/session';
import { t } from '../account/strings';
import { buttonClass } from '../design/Button';
import { Section } from '../design/Section';
import { Invitations } from './Invitations';
import { LeaveButton } from './LeaveButton';
import { Members } from './Members';

export function WorkspacePage({ profile }: { profile: Profile }) {
  const { workspace } = profile;
  if (!workspace) {
    return (
      <Section title={t('workspace.create')} lead={t('workspace.createLead')}>
        <Form
          isInline
          fields={{ name: { label: t('workspace.name') } }}
          submit={t('workspace.create')}
          onSubmit={(values) => change('POST', '/workspaces', values).then(loadProfile)}
        />
      </Section>
    );
  }
  const path = `/workspaces/${workspace.id}`;
  const exit =
    workspace.role === 'owner' ? (
      <AskButton
        label={t('workspace.delete')}
        lead={t('workspace.deleteLead', { name: workspace.name })}
        onSubmit={() => change('DELETE', path).then(loadProfile)}
      />
    ) : (
      <LeaveButton workspace={workspace} userId={profile.id} />
    );
  return (
    <>
      <Members path={path} profile={profile} />
      {mayManage(profile) && (
        <>
          <Invitations path={path} />
          <Rules path={path} workspace={workspace} />
          {(workspace.canKeepFilesInEu || workspace.keepsFilesInEu) && (
            <Residency path={path} isInEu={workspace.keepsFilesInEu} />
          )}
          <Section
            title={t('audit.title')}
            lead={t('audit.lead')}
            actions={
              <a href={`/internal${path}/audit.csv`} download className={buttonClass({})}>
                {t('audit.export')}
              </a>
            }
          >
            <AuditTable path={`${path}/audit`} />
          </Section>
        </>
      )}
      <div>{exit}</div>
    </>
  );
}

function Residency({ path, isInEu }: { path: string; isInEu: boolean }) {
  return (
    <Section
      title={t('workspace.residency')}
      lead={t(isInEu ? 'workspace.filesInEu' : 'workspace.filesAnywhere')}
    >
      <div>
        <ActionButton
          label={t(isInEu ? 'workspace.liftEu' : 'workspace.keepInEu')}
          action={() =>
            change('PUT', `${path}/residency`, { keepsFilesInEu: !isInEu }).then(loadProfile)
          }
        />
      </div>
    </Section>
  );
}

function Rules({
  path,
  workspace: { name, enforcesMfa },
}: {
  path: string;
  workspace: Membership;
}) {
  return (
    <Section
      title={t('workspace.settings')}
      lead={t(enforcesMfa ? 'workspace.mfaEnforced' : 'workspace.mfaOptional')}
      actions={
        <ActionButton
          label={t(enforcesMfa ? 'workspace.relaxMfa' : 'workspace.enforceMfa')}
          action={() =>
            change('PUT', `${path}/mfa`, { enforcesMfa: !enforcesMfa }).then(loadProfile)
          }
        />
      }
    >
      <Form
        isInline
        fields={{ name: { label: t('workspace.name'), defaultValue: name } }}
        submit={t('save')}
        done={t('saved')}
        onSubmit={(values) => change('PUT', `${path}/name`, values).then(loadProfile)}
      />
    </Section>
  );
}
