import { Link } from 'wouter';
import { change } from '../../account/api';
import { AskButton } from '../../account/parts/buttons';
import { Paged } from '../../account/parts/Loaded';
import { buttonClass } from '../../design/Button';
import { Section } from '../../design/Section';
import { Table } from '../../design/Table';
import { Verbatim } from '../../design/Verbatim';
import type { Template } from '../envelope';
import { t } from '../strings';
import { BulkSend } from './BulkSend';

export function TemplateList() {
  return (
    <Section
      title={t('templates.title')}
      lead={t('templates.lead')}
      actions={
        <Link href="/templates/new" className={buttonClass({ variant: 'primary' })}>
          {t('templates.new')}
        </Link>
      }
    >
      <Paged<Template> path="/templates">
        {(templates, reload) => (
          <Table
            label={t('templates.title')}
            empty={t('templates.empty')}
            rows={templates}
            keyOf={({ id }) => id}
            columns={[
              {
                head: t('columns.name'),
                cell: ({ id, name }) => (
                  <Link
                    href={`/templates/${id}`}
                    className="font-medium text-accent underline underline-offset-4"
                  >
                    <Verbatim>{name}</Verbatim>
                  </Link>
                ),
              },
              {
                head: t('columns.roles'),
                cell: ({ roles }) => roles.map(({ name }) => name).join(', '),
              },
              {
                head: t('columns.actions'),
                isActions: true,
                cell: (template) => (
                  <>
                    <Link
                      href={`/envelopes/new?template=${template.id}`}
                      className={buttonClass({})}
                    >
                      {t('templates.use')}
                    </Link>
                    <BulkSend template={template} />
                    <AskButton
                      variant="quiet"
                      label={t('templates.delete')}
                      lead={t('templates.deleteLead', { name: template.name })}
                      onSubmit={() => change('DELETE', `/templates/${template.id}`).then(reload)}
                    />
                  </>
                ),
              },
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
