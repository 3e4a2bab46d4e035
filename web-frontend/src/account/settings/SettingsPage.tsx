import { useState } from 'react';
import { buttonClass } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { Section } from '../../design/Section';
import { change, loadProfile, startAfresh } from '../api';
import { AskButton } from '../parts/buttons';
import { common, Form } from '../parts/Form';
import { setProfile, type Profile } from '../session';
import { t } from '../strings';
import { Devices } from './Devices';
import { TwoStep } from './TwoStep';

export function SettingsPage({ profile }: { profile: Profile }) {
  const [news, setNews] = useState('');
  return (
    <>
      <Section title={t('settings.profile')}>
        <Form
          isInline
          fields={{
            name: { label: t('fields.name'), defaultValue: profile.name, autoComplete: 'name' },
          }}
          submit={t('save')}
          done={t('saved')}
          onSubmit={(values) => change('PUT', '/account/name', values).then(loadProfile)}
        />
        <div className="flex flex-wrap gap-2">
          <AskButton
            label={t('settings.changeEmail')}
            lead={t('settings.changeEmailLead')}
            fields={{
              email: { ...common.email(), label: t('fields.newEmail') },
              password: common.password(),
            }}
            onSubmit={(values) =>
              change('PUT', '/account/email', values).then(() =>
                setNews(t('settings.emailSent', { email: values.email })),
              )
            }
          />
          <AskButton
            label={t('settings.changePassword')}
            fields={{
              password: common.password(),
              newPassword: common.newPassword(t('fields.newPassword')),
            }}
            onSubmit={(values) =>
              change('PUT', '/account/password', values).then(() =>
                setNews(t('settings.passwordChanged')),
              )
            }
          />
        </div>
        {news && (
          <Notice tone="success" role="status">
            {news}
          </Notice>
        )}
      </Section>
      <TwoStep profile={profile} />
      {/* Both changes sign other devices out. */}
      <Devices key={news + String(profile.hasMfa)} />
      <Section
        title={t('settings.data')}
        lead={t('settings.dataLead')}
        actions={
          <>
            <a href="/internal/account/export" download className={buttonClass({})}>
              {t('settings.export')}
            </a>
            <AskButton
              label={t('settings.delete')}
              lead={t('settings.deleteLead')}
              fields={{ password: common.password() }}
              onSubmit={async (values) => {
                await change('POST', '/account/delete', values);
                setProfile(undefined);
                startAfresh('/');
              }}
            />
          </>
        }
      />
    </>
  );
}
