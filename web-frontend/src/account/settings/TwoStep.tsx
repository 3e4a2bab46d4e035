import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { Dialog } from '../../design/Dialog';
import { Section } from '../../design/Section';
import { change, loadProfile } from '../api';
import { AskButton } from '../parts/buttons';
import { common, Form } from '../parts/Form';
import { ShownOnce } from '../parts/ShownOnce';
import type { Profile } from '../session';
import { t } from '../strings';

interface Enrolment {
  secret: string;
  uri: string;
}

interface Recovery {
  codes: string[];
}

export function TwoStep({ profile: { hasMfa } }: { profile: Profile }) {
  const [step, setStep] = useState<Enrolment | Recovery>();
  const fields = { password: common.password() };
  // The profile waits until the codes are put away, since it may take this off the page.
  const finish = () => loadProfile().finally(() => setStep(undefined));
  const actions = hasMfa ? (
    <>
      <AskButton
        label={t('twoStep.renew')}
        lead={t('twoStep.renewLead')}
        fields={fields}
        onSubmit={(values) =>
          change<Recovery>('POST', '/account/mfa/recovery-codes', values).then(setStep)
        }
      />
      <AskButton
        label={t('twoStep.turnOff')}
        fields={fields}
        onSubmit={(values) => change('POST', '/account/mfa/remove', values).then(loadProfile)}
      />
    </>
  ) : (
    <AskButton
      variant="primary"
      label={t('twoStep.turnOn')}
      fields={fields}
      onSubmit={(values) => change<Enrolment>('POST', '/account/mfa', values).then(setStep)}
    />
  );

  return (
    <Section
      title={t('twoStep.title')}
      lead={t(hasMfa ? 'twoStep.isOn' : 'twoStep.isOff')}
      actions={actions}
    >
      {step && (
        <Dialog title={t('twoStep.title')} onClose={() => void finish()}>
          {'codes' in step ? (
            <Form submit={t('twoStep.kept')} onSubmit={finish}>
              <ShownOnce heading={t('twoStep.codes')} secret={step.codes.join('\n')} />
            </Form>
          ) : (
            <div className="grid gap-4">
              <p className="text-sm text-muted">{t('twoStep.scan')}</p>
              <QRCodeSVG
                value={step.uri}
                size={192}
                marginSize={3}
                title={t('twoStep.qrCode')}
                className="mx-auto rounded-control"
              />
              <code
                data-testid="totp-secret"
                className="text-center text-sm wrap-anywhere select-all"
              >
                {step.secret}
              </code>
              <Form
                fields={{ code: { ...common.code(), inputMode: 'numeric' } }}
                submit={t('twoStep.confirm')}
                onSubmit={(values) =>
                  change<Recovery>('POST', '/account/mfa/confirm', values).then(setStep)
                }
              />
            </div>
          )}
        </Dialog>
      )}
    </Section>
  );
}
