import { Code } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../design/Button';
import { callOf } from './call';
import { useWorkbench } from './useWorkbench';

const ApiCallDialog = lazy(() => import('../developers/ApiCallDialog'));

export function ApiCallButton() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button variant="quiet" icon={Code} onClick={() => setOpen(true)}>
        {t('apiCall.title')}
      </Button>
      <Suspense>{isOpen && <CallAsSet onClose={() => setOpen(false)} />}</Suspense>
    </div>
  );
}

function CallAsSet({ onClose }: { onClose: () => void }) {
  const { files, ...call } = callOf(useWorkbench((bench) => bench));
  const filenames = files.length > 0 ? files.map(({ name }) => name) : ['your-file'];
  return <ApiCallDialog call={{ ...call, filenames, origin: location.origin }} onClose={onClose} />;
}
