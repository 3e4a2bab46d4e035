/** The three ways to make a signature. Each hook gives its controls and what they have made. */
import { Eraser, ImageUp, RotateCw, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../design/Button';
import { Notice } from '../../design/Notice';
import { secretField } from '../../design/secret';
import { TextField } from '../../design/TextField';
import { drawn, type Autograph, type AutographKind, type Stroke } from './autograph';
import { AutographPicture } from './AutographPicture';
import { Pad } from './Pad';
import { fromPhoto, type PhotoFault } from './photo';
import { typed, useScript } from './script';
import { t } from './strings';

interface Way {
  made: Autograph | undefined;
  controls: ReactNode;
}

export function useDrawing(color: string): Way {
  const [strokes, setStrokes] = useState<readonly Stroke[]>([]);
  const isBlank = strokes.length === 0;
  const controls = (
    <>
      <Paper hint={isBlank && t('signature.drawHere')}>
        <Pad strokes={strokes} color={color} onChange={setStrokes} />
      </Paper>
      <div className="flex justify-end">
        <Button
          variant="quiet"
          icon={Undo2}
          disabled={isBlank}
          onClick={() => setStrokes(strokes.slice(0, -1))}
        >
          {t('signature.undoStroke')}
        </Button>
        <Button variant="quiet" icon={Eraser} disabled={isBlank} onClick={() => setStrokes([])}>
          {t('signature.clear')}
        </Button>
      </div>
    </>
  );
  return { made: drawn(strokes, color), controls };
}

export function useTyping(kind: AutographKind, color: string): Way {
  const [name, setName] = useState('');
  useScript();
  const made = typed(name, color);
  const controls = (
    <>
      <Paper hint={!made && t('signature.shownHere')} shown={made} />
      <TextField
        {...secretField}
        hideLabel
        label={t(`signature.${kind}.name`)}
        placeholder={t(`signature.${kind}.name`)}
        maxLength={80}
        value={name}
        onChange={setName}
      />
    </>
  );
  return { made, controls };
}

export function useUploading(): Way & { take: (file: File | undefined) => void } {
  const picker = useRef<HTMLInputElement>(null);
  const [photo, setPhoto] = useState<{ file: File; turns: number }>();
  const [read, setRead] = useState<{ of: typeof photo; found: Autograph | PhotoFault }>();
  useEffect(() => {
    let isWanted = true;
    if (!photo) return;
    void fromPhoto(photo.file, photo.turns).then((found) => {
      if (isWanted) setRead({ of: photo, found });
    });
    return () => void (isWanted = false);
  }, [photo]);

  const found = read?.of === photo ? read?.found : undefined;
  const made = typeof found === 'object' ? found : undefined;
  const take = (file: File | undefined) => file && setPhoto({ file, turns: 0 });
  const controls = (
    <>
      <Paper
        hint={!made && t(photo && !found ? 'signature.reading' : 'signature.photoHint')}
        shown={made}
      />
      {typeof found === 'string' && <Notice tone="error">{t(`signature.faults.${found}`)}</Notice>}
      <div className="flex justify-between">
        <Button icon={ImageUp} onClick={() => picker.current?.click()}>
          {t('signature.choose')}
        </Button>
        <Button
          variant="quiet"
          icon={RotateCw}
          disabled={!photo || typeof found === 'string'}
          onClick={() => setPhoto(photo && { ...photo, turns: photo.turns + 1 })}
        >
          {t('signature.turn')}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        accept="image/*"
        data-testid="signature-input"
        onChange={({ target }) => {
          take(target.files?.[0]);
          target.value = '';
        }}
      />
    </>
  );
  return { made, controls, take };
}

function Paper(props: { hint: string | false; shown?: Autograph; children?: ReactNode }) {
  return (
    <div className="relative h-44 overflow-hidden rounded-control border border-line-strong bg-paper sm:h-52">
      {props.children}
      {props.shown && (
        <div className="size-full px-6 py-10">
          <AutographPicture {...props.shown.likeness} />
        </div>
      )}
      <p
        role="status"
        className="pointer-events-none absolute inset-0 grid place-items-center p-6 text-center text-sm text-balance text-on-paper"
      >
        {props.hint}
      </p>
    </div>
  );
}
