import { CircleUser } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { openDoor, useSession } from './session';

const AccountMenu = lazy(() => import('./AccountMenu'));
const EntranceDialog = lazy(() => import('./entrance/EntranceDialog'));

/** In the header. A guest loads nothing more of accounts until they ask to. */
export function AccountButton() {
  const { t } = useTranslation();
  const { isSignedIn, door } = useSession();
  return (
    <>
      <Suspense>
        {isSignedIn ? (
          <AccountMenu />
        ) : (
          <Button
            variant="quiet"
            icon={CircleUser}
            className="max-sm:px-2.5"
            onClick={() => openDoor('signIn')}
          >
            <span className="max-sm:sr-only">{t('app.signIn')}</span>
          </Button>
        )}
      </Suspense>
      <Suspense>{door && <EntranceDialog door={door} />}</Suspense>
    </>
  );
}
