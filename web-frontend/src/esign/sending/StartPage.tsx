/** The first step of a request or a template: its documents, and who has a part in it. */
import { useState } from 'react';
import { useLocation, useSearch } from 'wouter';
import { change } from '../../account/api';
import { Form } from '../../account/parts/Form';
import { Loaded } from '../../account/parts/Loaded';
import { useRemote } from '../../account/useRemote';
import { usePageTitle } from '../../app/usePageTitle';
import type { Usage } from '../../billing/plan';
import { Notice } from '../../design/Notice';
import { ProgressBar } from '../../design/ProgressBar';
import { Section } from '../../design/Section';
import { FailedRun } from '../../live/failedRun';
import { refusal, openSession, upload } from '../../server/http';
import { describe } from '../../workbench/FailureNotice';
import type { Paper, Template } from '../envelope';
import { t } from '../strings';
import { Documents } from './Documents';
import { People, blankParty, type Cast } from './People';

const TAG = '{{signature, 1}}';
/** So that a second try, after a mistyped address, does not send them all again. */
const uploaded = new WeakMap<File, string>();

export function NewEnvelopePage() {
  const id = new URLSearchParams(useSearch()).get('template');
  return id ? <FromTemplate id={encodeURIComponent(id)} /> : <StartPage makes="envelopes" />;
}

function FromTemplate({ id }: { id: string }) {
  return (
    <Loaded remote={useRemote<Template>(`/templates/${id}`)}>
      {(template) => <StartPage makes="envelopes" template={template} />}
    </Loaded>
  );
}

export function StartPage({
  makes,
  template,
}: {
  makes: 'envelopes' | 'templates';
  template?: Template;
}) {
  const isTemplate = makes === 'templates';
  const title = t(isTemplate ? 'start.templateTitle' : 'start.title');
  const [, navigate] = useLocation();
  const [files, setFiles] = useState<File[]>([]);
  const [cast, setCast] = useState<Cast>({
    routing: template?.routing ?? 'sequential',
    parties: template?.roles.map((role) => ({ ...role, name: '', email: '' })) ?? [
      blankParty([], isTemplate),
    ],
  });
  const [isLocked, setLocked] = useState(false);
  const [progress, setProgress] = useState<{ label: string; percent: number }>();
  usePageTitle(title);

  async function uploadAll(): Promise<string[]> {
    await openSession();
    const ids: string[] = [];
    for (const file of files) {
      const tell = (share: number) =>
        setProgress({ label: t('start.uploading', { name: file.name }), percent: 100 * share });
      const id = uploaded.get(file) ?? (await upload(file, new AbortController().signal, tell));
      uploaded.set(file, id);
      ids.push(id);
    }
    setProgress({ label: t('start.preparing'), percent: 100 });
    return ids;
  }

  async function make(typed: { name?: string; password?: string }) {
    if (files.length === 0 && !template)
      throw new FailedRun({ refusal: refusal('invalid_request', t('start.none')) });
    try {
      const documentIds = files.length > 0 ? await uploadAll() : undefined;
      const people = { [isTemplate ? 'roles' : 'recipients']: cast.parties };
      const { id } = await change<Paper>('POST', `/${makes}`, {
        ...typed,
        ...people,
        documentIds,
        routing: cast.routing,
        templateId: template?.id,
      });
      navigate(`/${makes}/${id}`, { replace: true });
    } catch (error) {
      if (error instanceof FailedRun && describe(error.failure).code.startsWith('password_'))
        setLocked(true);
      throw error;
    } finally {
      setProgress(undefined);
    }
  }

  return (
    <div className="mx-auto grid max-w-3xl grid-cols-1 gap-5 pt-8">
      <div>
        <h1 className="headline text-3xl sm:text-4xl">{title}</h1>
        <p className="mt-0.5 text-muted">{t(isTemplate ? 'start.templateLead' : 'start.lead')}</p>
      </div>
      {!isTemplate && <Allowance />}
      <Section
        title={t('start.documents')}
        lead={
          template
            ? t('start.ofTemplate', { name: template.name })
            : t('start.documentsLead', { tag: TAG })
        }
      >
        <Documents files={files} onChange={setFiles} />
      </Section>
      <Form
        submit={t('start.next')}
        onSubmit={make}
        fields={{
          ...(isTemplate && { name: { label: t('start.name'), maxLength: 80 } }),
          ...(isLocked && { password: { label: t('start.password'), type: 'password' } }),
        }}
      >
        <Section
          title={t(isTemplate ? 'people.rolesTitle' : 'people.title')}
          lead={t('people.lead')}
        >
          <People
            cast={cast}
            onChange={setCast}
            areRoles={isTemplate}
            parts={template?.roles.map(({ name }) => name)}
          />
        </Section>
        {progress && <ProgressBar {...progress} />}
      </Form>
    </div>
  );
}

/** Said before the work of placing fields, not after it. */
function Allowance() {
  const { data: usage } = useRemote<Usage>('/usage');
  if (!usage?.plan.envelopes) return null;
  const [used, most] = [usage.envelopesUsed, usage.plan.envelopes];
  return <Notice tone={used < most ? 'info' : 'warning'}>{t('start.used', { used, most })}</Notice>;
}
