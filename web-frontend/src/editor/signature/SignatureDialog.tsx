import { X } from 'lucide-react';
import { useCallback, useId, useState } from 'react';
import { choicesOf } from '../../controls/bind';
import { ColorField } from '../../controls/ColorField';
import { Button, IconButton } from '../../design/Button';
import { Checkbox } from '../../design/Choices';
import { Segments } from '../../design/Segments';
import type { Autograph, AutographKind } from './autograph';
import { useDrawing, useTyping, useUploading } from './ways';
import { t } from './strings';

interface SignatureDialogProps {
  kind: AutographKind;
  /** It then goes into a sealed file, and is not to stay on the device. */
  isForRequest?: boolean;
  /** Storing it, where the user asks for that, is up to the caller. */
  onDone: (autograph: Autograph, remember: boolean) => void;
  /** Follows `onDone` too, once the focus is back where it was. */
  onClose: () => void;
}

/** Asks for a signature or initials. It is open while it is mounted, and knows of no document. */
export function SignatureDialog({ kind, isForRequest, onDone, onClose }: SignatureDialogProps) {
  const titleId = useId();
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const open = useCallback((element: HTMLDialogElement | null) => {
    if (element?.open === false) element.showModal();
    setDialog(element);
  }, []);
  const [color, setColor] = useState('#000000');
  const [remember, setRemember] = useState(false);
  const ways = { draw: useDrawing(color), type: useTyping(kind, color), upload: useUploading() };
  const [way, setWay] = useState<keyof typeof ways>('draw');
  const { made, controls } = ways[way];

  return (
    <dialog
      ref={open}
      aria-labelledby={titleId}
      onClose={onClose}
      // The page's shortcuts are not meant while this is open.
      onKeyDown={(event) => event.stopPropagation()}
      // Nor must it take a dropped picture for a new document.
      onDragEnter={(event) => event.stopPropagation()}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        ways.upload.take(event.dataTransfer.files[0]);
        setWay('upload');
      }}
      className="m-auto max-h-[calc(100dvh-1rem)] w-lg max-w-[calc(100vw-1rem)] card text-ink shadow-raised backdrop:bg-blackout/50"
    >
      <form
        className="relative space-y-4 p-4 sm:p-6"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation(); // It may be opened from another form.
          if (!made) return;
          dialog?.close();
          onDone(made, remember);
        }}
      >
        <h2 id={titleId} className="headline text-2xl">
          {t(`signature.${kind}.title`)}
        </h2>
        <div className="[&_legend]:sr-only">
          <Segments
            label={t('signature.way')}
            choices={choicesOf(t('signature.ways', { returnObjects: true }))}
            value={way}
            onChange={setWay}
          />
        </div>
        <div key={way} className="space-y-2">
          {controls}
        </div>
        {way !== 'upload' && <ColorField value={color} onChange={setColor} />}
        {!isForRequest && (
          <>
            <Checkbox
              {...t('signature.remember', { returnObjects: true })}
              value={remember}
              onChange={setRemember}
            />
            <p className="text-xs leading-relaxed text-muted">{t('signature.notCertificate')}</p>
          </>
        )}
        <Button
          type="submit"
          variant="primary"
          size="large"
          disabled={!made}
          className="mb-0 w-full"
        >
          {t(`signature.${kind}.use`)}
        </Button>
        <IconButton
          label={t('signature.close')}
          icon={X}
          onClick={() => dialog?.close()}
          className="absolute top-3 right-3 sm:top-5 sm:right-5"
        />
      </form>
    </dialog>
  );
}
