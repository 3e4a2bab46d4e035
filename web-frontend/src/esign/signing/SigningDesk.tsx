import { useEffect, useEffectEvent, useState } from 'react';
import { Form } from '../../account/parts/Form';
import { Button } from '../../design/Button';
import { Disclosure } from '../../design/Disclosure';
import { Preview } from '../../preview/preview';
import { Reader } from '../../viewer/Reader';
import { useReader } from '../../viewer/useReader';
import { t } from '../strings';
import { Guide } from './Guide';
import { OtherChoices } from './OtherChoices';
import type { Signing, SigningField, Take } from './sitting';
import { isOwed, stopsOf } from './stops';
import { ValueLayer } from './ValueLayer';

interface SigningDeskProps {
  signing: Signing;
  take: Take;
  preview: Preview;
  file: File;
}

/** The document, and below it what is asked of the recipient next. */
export function SigningDesk({ signing, take, preview, file }: SigningDeskProps) {
  const reading = useReader(preview);
  const stops = stopsOf(signing.fields);
  /** Before the first stop is Start, and after the last is Finish. */
  const [wanted, setWanted] = useState(-1);
  const owed = stops.findIndex(isOwed);
  const at = wanted >= stops.length && owed >= 0 ? owed : wanted;
  const stop = stops[at];
  const isFilling = signing.step === 'fill';

  const reveal = useEffectEvent(
    () => stop?.[0].places[0] && void reading.reveal(stop[0].places[0]),
  );
  useEffect(() => {
    reveal();
  }, [at]);

  function pickerOf(field: SigningField) {
    const index = stops.findIndex((one) => one.includes(field));
    return index < 0 ? undefined : () => isFilling && setWanted(index);
  }

  function next() {
    if (!isFilling) return <Consent signing={signing} take={take} />;
    if (stop)
      return (
        <Guide
          key={stop[0].key}
          {...{ stop, signing, take }}
          position={{ number: at + 1, count: stops.length }}
          onBack={() => setWanted(at - 1)}
          onNext={() => setWanted(at + 1)}
        />
      );
    if (at < 0 && stops.length > 0)
      return (
        <Button
          autoFocus
          variant="primary"
          size="large"
          className="w-full"
          onClick={() => setWanted(Math.max(owed, 0))}
        >
          {t('signing.guide.start')}
        </Button>
      );
    return (
      <Form
        submit={t('signing.guide.finish')}
        onSubmit={() =>
          take('complete', { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone })
        }
      >
        <p role="status" className="-mb-2 text-center text-sm">
          {t(`signing.guide.ready.${signing.role}`)}
        </p>
      </Form>
    );
  }

  return (
    <Reader
      reading={reading}
      className="h-[max(26rem,100dvh-10rem)]"
      tools={<OtherChoices {...{ signing, take, file }} />}
      overlay={(sheet) => <ValueLayer {...{ sheet, signing, pickerOf }} current={stop ?? []} />}
      footer={
        <div className="max-h-3/4 overflow-y-auto border-t bg-surface p-3 sm:px-6">{next()}</div>
      }
    />
  );
}

function Consent({
  signing: { disclosure, message },
  take,
}: Pick<SigningDeskProps, 'signing' | 'take'>) {
  return (
    <Form
      submit={t('signing.consent.submit')}
      onSubmit={() => take('consent', { version: disclosure.version })}
    >
      {message && (
        <p dir="auto" className="border-l-2 pl-3 text-sm wrap-anywhere whitespace-pre-wrap">
          {message}
        </p>
      )}
      <Disclosure label={t('signing.consent.summary', { version: disclosure.version })}>
        {disclosure.paragraphs.map((paragraph) => (
          <p key={paragraph} className="text-sm">
            {paragraph}
          </p>
        ))}
      </Disclosure>
      <label className="flex cursor-pointer gap-2.5 text-sm font-medium">
        <input required type="checkbox" className="mt-0.5 size-4 shrink-0 accent-accent" />
        {t('signing.consent.agree')}
      </label>
    </Form>
  );
}
