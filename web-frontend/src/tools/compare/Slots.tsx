import { ArrowLeftRight, FileUp, FolderOpen } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { PDF } from '../../catalogue/accepts';
import { Button, IconButton } from '../../design/Button';
import { FileRow } from '../../inputs/FileRow';
import type { Input } from '../../inputs/input';
import { useDroppedFiles } from '../../inputs/useDroppedFiles';
import { useWorkbench } from '../../workbench/useWorkbench';
import type { Side } from './comparison';
import { t } from './strings';

export interface SlotSettings {
  /** Set while the new version waits alone for the old one, which must be sent first. */
  firstIsNew: boolean;
}

const leaveToWorkbench = () => undefined;

/** A place for each version. */
export function Slots() {
  const inputs = useWorkbench((bench) => bench.inputs);
  const firstIsNew = useWorkbench((bench) => (bench.settings as SlotSettings).firstIsNew);
  const change = useWorkbench((bench) => bench.change);
  const reorder = useWorkbench((bench) => bench.reorder);
  const add = useWorkbench((bench) => bench.add);
  const isDragging = useDroppedFiles(leaveToWorkbench);
  const [first, second] = inputs;
  const held = firstIsNew ? { old: second, new: first } : { old: first, new: second };

  useLayoutEffect(() => {
    if (!firstIsNew || inputs.length === 1) return;
    change({ firstIsNew: false });
    reorder(inputs.toReversed());
  }, [firstIsNew, inputs, change, reorder]);

  /** Sees to it that the files which are added next land on that side. Two fill both. */
  function makeRoom(side: Side, count: number) {
    const other = count > 1 ? undefined : held[side === 'old' ? 'new' : 'old'];
    reorder(other ? [other] : []);
    change({ firstIsNew: count === 1 && (side === 'old') === Boolean(other) });
  }

  function take(side: Side, files: File[]) {
    if (files.length === 0) return;
    makeRoom(side, files.length);
    add(files);
  }

  const swap = () => (second ? reorder(inputs.toReversed()) : change({ firstIsNew: !firstIsNew }));
  const slot = (side: Side) => (
    <Slot side={side} input={held[side]} onFiles={(files) => take(side, files)} />
  );

  return (
    // Above the curtain that a drag draws over the window.
    <div className={`relative ${isDragging ? 'z-60' : ''}`}>
      <ul aria-label={t('files')} className="grid gap-x-14 gap-y-12 sm:grid-cols-2">
        {slot('old')}
        {slot('new')}
      </ul>
      {first && (
        <IconButton
          variant="secondary"
          icon={ArrowLeftRight}
          label={t('swap')}
          onClick={swap}
          className="absolute top-1/2 left-1/2 -translate-1/2 max-sm:rotate-90"
        />
      )}
    </div>
  );
}

interface SlotProps {
  side: Side;
  input: Input | undefined;
  onFiles: (files: File[]) => void;
}

function Slot({ side, input, onFiles }: SlotProps) {
  const picker = useRef<HTMLInputElement>(null);
  const browse = () => picker.current?.click();
  return (
    <li
      data-slot={side}
      data-takes-drops
      onDrop={({ dataTransfer }) => onFiles([...dataTransfer.files])}
      className="flex min-w-0 flex-col gap-3 rounded-card border-2 border-dashed bg-canvas p-3"
    >
      <h2 className="text-center text-sm font-semibold">{t(`slot.${side}`)}</h2>
      <input
        ref={picker}
        type="file"
        hidden
        accept={PDF}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <div className="grid min-h-40 flex-1 grid-cols-1 content-center gap-3 sm:min-h-56">
        {input ? (
          <FileRow input={input} prominent />
        ) : (
          <FileUp className="mx-auto size-8 text-accent" strokeWidth={1.5} />
        )}
        <Button
          variant={input ? 'quiet' : 'primary'}
          icon={input && FolderOpen}
          onClick={browse}
          className="mx-auto"
        >
          {t(`${input ? 'replace' : 'choose'}.${side}`)}
        </Button>
        {!input && (
          <p className="text-center text-sm text-muted pointer-coarse:hidden">{t('orDrop')}</p>
        )}
      </div>
    </li>
  );
}
