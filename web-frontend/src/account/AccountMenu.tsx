import { Check, CircleUser } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { Button } from '../design/Button';
import { Verbatim } from '../design/Verbatim';
import { change, loadProfile, startAfresh } from './api';
import { setProfile, useSession } from './session';
import { t } from './strings';
import { tabsFor } from './tabs';

const itemClass =
  'flex cursor-pointer items-center justify-between gap-4 rounded-md px-3 py-2 wrap-anywhere outline-none data-highlighted:bg-accent-soft';

export default function AccountMenu() {
  const profile = useSession((session) => session.profile);
  useEffect(() => {
    // Another tab may have verified the address, or switched the workspace.
    const refresh = () => void loadProfile().catch(() => undefined);
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  if (!profile) return null;

  const owners = [{ id: '', name: t('personal') }, ...profile.workspaces];
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <Button variant="quiet" icon={CircleUser} data-testid="account" className="max-sm:px-2.5">
          <Verbatim className="max-w-36 truncate max-sm:sr-only">
            {(profile.workspace ?? profile).name}
          </Verbatim>
        </Button>
      </Menu.Trigger>
      <Menu.Content
        align="end"
        sideOffset={6}
        className="z-50 w-64 card p-1.5 text-sm shadow-raised"
      >
        <Menu.Label className="truncate px-3 py-2 text-xs text-muted">{profile.email}</Menu.Label>
        {tabsFor(profile).map(({ href, label }) => (
          <Menu.Item key={href} asChild className={itemClass}>
            <Link href={href}>{label}</Link>
          </Menu.Item>
        ))}
        {owners.length > 1 && (
          <Menu.RadioGroup
            value={profile.workspace?.id ?? ''}
            onValueChange={(id) => void switchTo(id || null)}
            className="my-1.5 border-y py-1.5"
          >
            {owners.map(({ id, name }) => (
              <Menu.RadioItem key={id} value={id} className={itemClass}>
                <Verbatim>{name}</Verbatim>
                <Menu.ItemIndicator>
                  <Check className="size-4" />
                </Menu.ItemIndicator>
              </Menu.RadioItem>
            ))}
          </Menu.RadioGroup>
        )}
        <Menu.Item className={itemClass} onSelect={() => void signOut()}>
          {t('signOut')}
        </Menu.Item>
      </Menu.Content>
    </Menu.Root>
  );
}

/** If it fails, the dashboard says why. */
async function switchTo(workspaceId: string | null) {
  await change('PUT', '/account/workspace', { workspaceId }).catch(() => undefined);
  startAfresh('/dashboard');
}

async function signOut() {
  await change('POST', '/account/sign-out').then(
    () => setProfile(undefined),
    () => undefined,
  );
  startAfresh(useSession.getState().isSignedIn ? '/account' : '/');
}
