import { useState } from 'react';
import { ActionButton, AskButton } from '../../account/parts/buttons';
import { Button, buttonClass } from '../../design/Button';
import { Dialog } from '../../design/Dialog';
import { Notice } from '../../design/Notice';
import { DownloadLink } from '../../result/DownloadLink';
import { t } from '../strings';
import type { Signing, Take } from './sitting';

/** All that a recipient can do besides signing. */
export function OtherChoices({
  signing,
  take,
  file,
}: {
  signing: Signing;
  take: Take;
  file: File;
}) {
  const [isOpen, setOpen] = useState(false);
  const reason = { label: t('signing.other.reason'), required: false, maxLength: 1000 };
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        {t('signing.other.title')}
      </Button>
      {isOpen && (
        <Dialog title={t('signing.other.title')} onClose={() => setOpen(false)}>
          <div className="grid grid-cols-1 gap-2">
            <DownloadLink file={file} className={buttonClass({})}>
              {t('signing.other.download')}
            </DownloadLink>
            {signing.hasAskedForPaper ? (
              <Notice tone="success" role="status">
                {t('signing.other.paperAsked')}
              </Notice>
            ) : (
              <ActionButton label={t('signing.other.paper')} action={() => take('paper-copy')} />
            )}
            {signing.allowDelegation && (
              <AskButton
                label={t('signing.other.delegate')}
                lead={t('signing.other.delegateLead')}
                fields={{
                  name: { label: t('people.name') },
                  email: { label: t('people.email'), type: 'email' },
                  reason,
                }}
                onSubmit={(values) => take('delegate', values, 'delegated')}
              />
            )}
            {signing.step === 'fill' && (
              <AskButton
                label={t('signing.other.withdraw')}
                lead={t('signing.other.withdrawLead')}
                onSubmit={() => take('decline', { withdrawsConsent: true }, 'declined')}
              />
            )}
            <AskButton
              label={t('signing.other.decline')}
              lead={t('signing.other.declineLead')}
              fields={{ reason }}
              onSubmit={(values) => take('decline', values, 'declined')}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
