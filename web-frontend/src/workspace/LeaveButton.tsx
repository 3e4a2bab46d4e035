import { change, loadProfile } from '../account/api';
import { AskButton } from '../account/parts/buttons';
import type { Membership } from '../account/session';
import { t } from '../account/strings';

export function LeaveButton({ workspace, userId }: { workspace: Membership; userId: string }) {
  return (
    <AskButton
      label={t('workspace.leave')}
      lead={t('workspace.leaveLead')}
      onSubmit={() =>
        change('DELETE', `/workspaces/${workspace.id}/members/${userId}`).then(loadProfile)
      }
    />
  );
}
