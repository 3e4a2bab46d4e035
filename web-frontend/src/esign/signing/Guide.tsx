import { ChevronLeft } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useAction } from '../../account/useRemote';
import { Button, IconButton } from '../../design/Button';
import { Checkbox } from '../../design/Choices';
import { Select, TextField } from '../../design/TextField';
import type { AutographKind } from '../../editor/signature/autograph';
import { SignatureDialog } from '../../editor/signature/SignatureDialog';
import { FailureNotice } from '../../workbench/FailureNotice';
import { t } from '../strings';
import { signatureValue } from './signatureValue';
import type { Signing, SigningField, Take } from './sitting';
import { isOwed, labelOf, shownValue, type Stop } from './stops';
import { Value } from './ValueLayer';

interface GuideProps {
  stop: Stop;
  position: { number: number; count: number };
  signing: Signing;
  take: Take;
  onBack: () => void;
  onNext: () => void;
}

/** Asks for one field, at a size that a thumb can work. On the page it may be tiny. */
export function Guide({ stop, position, signing, take, onBack, onNext }: GuideProps) {
  const [field] = stop;
  const [text, setText] = useState(shownValue(field, signing));
  const { phase, failure, run } = useAction();
  const fill = (value: string, { key } = field) => take(`fields/${key}`, { value });
  const isTyped = field.type === 'text' || field.type === 'number' || field.type === 'name';
  const name = field.type === 'radio' ? t('types.radio') : labelOf(field);
  const label = field.required ? name : t('signing.guide.optional', { label: name });
  const leave = (go: () => void) =>
    void run(async () => {
      if (isTyped && text !== (field.value ?? '')) await fill(text);
      go();
    });

  function control() {
    switch (field.type) {
      case 'signature':
      case 'initials':
        return (
          <Handwriting
            kind={field.type}
            field={field}
            signing={signing}
            onValue={(value) => void run(() => fill(value).then(onNext))}
          />
        );
      case 'checkbox':
        return (
          <div className="py-2.5">
            <Checkbox
              label={label}
              value={field.value !== null}
              onChange={(isOn) => void run(() => fill(String(isOn)))}
            />
          </div>
        );
      case 'radio':
        return (
          <Select
            label={label}
            value={stop.find(({ value }) => value !== null)?.key ?? ''}
            choices={[
              { value: '', label: t('signing.guide.choose') },
              ...stop.map((one, at) => ({ value: one.key, label: one.label || String(at + 1) })),
            ]}
            onChange={(key) =>
              void run(() =>
                fill(
                  String(key !== ''),
                  stop.find((one) => (key ? one.key === key : one.value !== null)),
                ),
              )
            }
          />
        );
      case 'dropdown':
        return (
          <Select
            label={label}
            value={field.value ?? ''}
            choices={['', ...field.choices].map((value) => ({
              value,
              label: value || t('signing.guide.choose'),
            }))}
            onChange={(value) => void run(() => fill(value))}
          />
        );
      default:
        return (
          <TextField
            autoFocus
            label={label}
            required={field.required}
            inputMode={field.type === 'number' ? 'decimal' : undefined}
            invalid={failure !== undefined}
            value={text}
            onChange={setText}
          />
        );
    }
  }

  return (
    <form
      aria-label={t('signing.guide.label')}
      className="grid grid-cols-1 gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        leave(onNext);
      }}
    >
      <p role="status" className="text-xs text-muted">
        {t('signing.guide.position', position)}
      </p>
      <div className="flex items-end gap-2">
        <IconButton
          icon={ChevronLeft}
          label={t('signing.guide.back')}
          className="-ml-2 min-h-10"
          disabled={position.number === 1}
          onClick={() => leave(onBack)}
        />
        <div className="min-w-0 flex-1">{control()}</div>
        <Button
          type="submit"
          variant={isTyped || !isOwed(stop) ? 'primary' : 'secondary'}
          autoFocus={!isTyped && !isOwed(stop)}
          className="min-h-10"
          aria-disabled={phase === 'busy' || undefined}
        >
          {t('signing.guide.next')}
        </Button>
      </div>
      {failure && <FailureNotice failure={failure} />}
    </form>
  );
}

interface HandwritingProps {
  kind: AutographKind;
  field: SigningField;
  signing: Signing;
  onValue: (value: string) => void;
}

/** What was made once is put in each further place with one press. */
function Handwriting({ kind, field, signing, onValue }: HandwritingProps) {
  const [isOpen, setOpen] = useState(false);
  const adopted =
    field.value ??
    signing.fields.find(({ isOwn, type, value }) => isOwn && type === kind && value)?.value;
  return (
    <div className="flex flex-wrap items-center gap-2">
      {adopted && (
        <div className="h-10 w-24 rounded-md border bg-paper p-1">
          <Value type={kind} value={adopted} />
        </div>
      )}
      {adopted && !field.value && (
        <Button autoFocus variant="primary" className="min-h-10" onClick={() => onValue(adopted)}>
          {t('signing.guide.again')}
        </Button>
      )}
      <Button
        autoFocus={!adopted}
        variant={adopted ? 'secondary' : 'primary'}
        className={adopted ? 'min-h-10' : 'min-h-10 flex-1'}
        onClick={() => setOpen(true)}
      >
        {t(adopted ? 'signing.guide.change' : `signing.guide.${kind}`)}
      </Button>
      {isOpen &&
        createPortal(
          <SignatureDialog
            isForRequest
            kind={kind}
            onDone={({ likeness }) => onValue(signatureValue(likeness))}
            onClose={() => setOpen(false)}
          />,
          document.body,
        )}
    </div>
  );
}
