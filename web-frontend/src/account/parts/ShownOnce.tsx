import { Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { t } from '../strings';

/** A secret that the server keeps only a hash of. */
export function ShownOnce({ heading, secret }: { heading: string; secret: string }) {
  const [copied, setCopied] = useState('');
  return (
    <Notice tone="warning" role="status" heading={heading}>
      <pre data-testid="secret" translate="no" className="my-2 whitespace-pre-wrap select-all">
        {secret}
      </pre>
      {isSecureContext && (
        <Button
          icon={Copy}
          onClick={() => void navigator.clipboard.writeText(secret).then(() => setCopied(secret))}
        >
          {t(copied === secret ? 'copied' : 'copy')}
        </Button>
      )}
    </Notice>
  );
}
