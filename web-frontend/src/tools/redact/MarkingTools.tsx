import { Eye, Redo2, SquareDashed, TextCursor, Trash2, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useUndoKeys } from '../../controls/useUndoKeys';
import { Button, IconButton } from '../../design/Button';
import { pressable, StepButton } from '../../viewer/controls';
import { useDesk } from './Desk';
import type { Mode } from './marks';

const MODES = [
  { name: 'text', icon: TextCursor },
  { name: 'box', icon: SquareDashed },
] as const;

interface MarkingToolsProps {
  mode: Mode;
  setMode: (mode: Mode) => void;
  asSaved: boolean;
  setAsSaved: (on: boolean) => void;
}

export function MarkingTools({ mode, setMode, asSaved, setAsSaved }: MarkingToolsProps) {
  const { t } = useTranslation();
  const { held, remove, undo, redo, canUndo, canRedo } = useDesk();
  useUndoKeys(undo, redo);
  return (
    <div className="flex items-center max-sm:basis-full sm:mr-auto">
      <div role="group" aria-label={t('tools.redact.mode')} className="mr-auto flex sm:mr-2">
        {MODES.map(({ name, icon }) => (
          <Button
            key={name}
            variant="quiet"
            icon={icon}
            aria-pressed={mode === name}
            onClick={() => setMode(name)}
            className={pressable}
          >
            {t(`tools.redact.modes.${name}`)}
          </Button>
        ))}
      </div>
      <StepButton icon={Undo2} label={t('tools.redact.undo')} can={canUndo} onClick={undo} />
      <StepButton icon={Redo2} label={t('tools.redact.redo')} can={canRedo} onClick={redo} />
      <StepButton
        icon={Trash2}
        label={t('tools.redact.deleteHeld')}
        can={held !== undefined}
        onClick={() => held && remove(held)}
      />
      <IconButton
        icon={Eye}
        label={t('tools.redact.asSaved')}
        aria-pressed={asSaved}
        onClick={() => setAsSaved(!asSaved)}
        className={pressable}
      />
    </div>
  );
}
