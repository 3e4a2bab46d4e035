import { Plus } from 'lucide-react';
import { Button } from '../../../design/Button';
import { Notice } from '../../../design/Notice';
import { FailureNotice } from '../../../workbench/FailureNotice';
import type { Autograph, AutographKind } from '../../signature/autograph';
import { AutographPicture } from '../../signature/AutographPicture';
import { t } from '../../signature/strings';
import { AUTOGRAPH_KINDS } from '../../signature/useAutographs';
import { useEditor } from '../../useEditor';
import { useForm } from '../useForm';
import { autographTool } from './tools';
import { useSigning } from './useSigning';

export function SignPanel() {
  const { failure } = useForm();
  return (
    <section className="space-y-3">
      {failure && <FailureNotice failure={failure} />}
      <h2 className="text-sm font-semibold">{t('sign.yours')}</h2>
      {AUTOGRAPH_KINDS.map((kind) => (
        <Card key={kind} kind={kind} />
      ))}
      <p className="text-xs leading-relaxed text-muted">{t('signature.notCertificate')}</p>
    </section>
  );
}

function Card({ kind }: { kind: AutographKind }) {
  const { take, tool, reading, announce } = useEditor();
  const { held, ask, forget } = useSigning();
  const own = held[kind];

  function takeUp(autograph: Autograph | undefined) {
    if (!autograph) return;
    take(autographTool(kind, autograph));
    reading.comeIntoView();
    reading.focus();
  }

  async function drop() {
    await forget(kind);
    if (tool?.id === kind) take(undefined);
    announce(t(`sign.${kind}.forgotten`));
    reading.focus();
  }

  if (!own) {
    return (
      <Button icon={Plus} onClick={() => void ask(kind).then(takeUp)} className="w-full">
        {t(`sign.${kind}.make`)}
      </Button>
    );
  }
  return (
    <div role="group" aria-label={t(`sign.kinds.${kind}`)}>
      <button
        type="button"
        title={t(`sign.${kind}.place`)}
        onClick={() => takeUp(own)}
        className="relative block h-16 w-full rounded-control border border-line-strong bg-paper p-2.5 hover:border-accent"
      >
        <AutographPicture {...own.likeness} />
        <span className="sr-only">{t(`sign.${kind}.place`)}</span>
      </button>
      <div className="-mr-2 flex items-center">
        <p className="flex-1 text-xs text-muted">
          {t(own.keptIn === 'device' ? 'sign.remembered' : 'sign.notRemembered')}
        </p>
        <Button variant="quiet" onClick={() => void ask(kind).then(takeUp)} className="px-2!">
          {t('sign.change')}
        </Button>
        <Button variant="quiet" onClick={() => void drop()} className="px-2!">
          {t('sign.forget')}
        </Button>
      </div>
      {own.keptIn === 'refused' && <Notice tone="warning">{t('sign.refused')}</Notice>}
    </div>
  );
}
