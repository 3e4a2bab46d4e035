import { useState } from 'react';
import { useLocation } from 'wouter';
import { change } from '../../account/api';
import { ActionButton, AskButton } from '../../account/parts/buttons';
import { Loaded } from '../../account/parts/Loaded';
import { useRemote } from '../../account/useRemote';
import type { Template } from '../envelope';
import { Placer } from '../placing/Placer';
import { t } from '../strings';
import { TermsFields, termsOf } from './TermsFields';

export function TemplatePage({ id }: { id: string }) {
  const remote = useRemote<Template>(`/templates/${id}`);
  return (
    <Loaded remote={remote}>
      {(template) => <Editing template={template} reload={remote.reload} />}
    </Loaded>
  );
}

function Editing({ template, reload }: { template: Template; reload: () => void }) {
  const [, navigate] = useLocation();
  const [terms, setTerms] = useState(() => termsOf(template));
  const path = `/templates/${template.id}`;
  return (
    <Placer
      path={path}
      title={template.name}
      paper={template}
      parties={template.roles}
      reload={reload}
    >
      {(save) => (
        <>
          <AskButton
            label={t('templates.settings')}
            submit={t('people.save')}
            fields={{
              name: { label: t('start.name'), defaultValue: template.name, maxLength: 80 },
            }}
            onSubmit={({ name }) => change('PATCH', path, { name, ...terms }).then(reload)}
          >
            <TermsFields terms={terms} onChange={setTerms} />
          </AskButton>
          <ActionButton
            variant="primary"
            label={t('templates.done')}
            action={() => save().then(() => navigate('/templates'))}
          />
        </>
      )}
    </Placer>
  );
}
