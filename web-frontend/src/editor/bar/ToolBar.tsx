import { Maximize2, Minimize2, MousePointer2, Redo2, TextSearch, Undo2 } from 'lucide-react';
import type { MouseEvent } from 'react';
import { IconButton } from '../../design/Button';
import { pressable, StepButton } from '../../viewer/controls';
import type { Tool } from '../plugin';
import { t } from '../strings';
import { useEditor } from '../useEditor';

export function ToolBar({ onReplace }: { onReplace: () => void }) {
  const { mode, tool, take, reading, undo, redo, canUndo, canRedo } = useEditor();
  const { fillsWindow, setFillsWindow } = useEditor();

  async function press(wanted: Tool | undefined, { detail }: MouseEvent) {
    const next = wanted?.id === tool?.id ? undefined : wanted;
    const asked = next?.ask ? await next.ask() : {};
    if (!asked) return;
    take(next && { ...next, ...asked });
    // No clicks were counted, so it was the keyboard, whose next keys are for the pages.
    if (detail === 0) reading.focus();
  }

  return (
    <div className="flex items-end border-b bg-surface p-1.5 max-sm:flex-wrap sm:gap-2">
      <div
        role="group"
        aria-label={t('bar.tools')}
        className="flex min-w-0 flex-1 flex-wrap items-center max-sm:contents"
      >
        <IconButton
          icon={MousePointer2}
          label={t('bar.select')}
          aria-pressed={!tool}
          onClick={(event) => void press(undefined, event)}
          className={pressable}
        />
        {mode.tools.map((one) => (
          <IconButton
            key={one.id}
            icon={one.icon}
            label={one.label()}
            aria-pressed={one.id === tool?.id}
            onClick={(event) => void press(one, event)}
            className={pressable}
          />
        ))}
        {mode.id === 'edit' && (
          <IconButton icon={TextSearch} label={t('search.withReplace')} onClick={onReplace} />
        )}
        {mode.Toolbar && <mode.Toolbar />}
      </div>
      <div className="ml-auto flex">
        <StepButton icon={Undo2} label={t('bar.undo')} can={canUndo} onClick={undo} />
        <StepButton icon={Redo2} label={t('bar.redo')} can={canRedo} onClick={redo} />
        <IconButton
          icon={fillsWindow ? Minimize2 : Maximize2}
          label={t('bar.fillWindow')}
          aria-pressed={fillsWindow}
          onClick={() => setFillsWindow(!fillsWindow)}
          className={`${pressable} max-lg:hidden`}
        />
      </div>
    </div>
  );
}
