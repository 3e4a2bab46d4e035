import { Check, CopyPlus, SlidersHorizontal, Trash2 } from 'lucide-react';
import { IconButton } from '../../design/Button';
import { Hint } from '../../viewer/Hint';
import { completeOf, handlingOf, isGone, isTyped } from '../kinds';
import { focusProperties } from '../panel/focusProperties';
import { canDuplicate, type Editor } from '../state/useNewEditor';
import { t } from '../strings';
import { useEditor } from '../useEditor';

function stateOf({ typing, selected, tool }: Editor) {
  if (typing) return 'typing';
  if (!selected) return tool?.gesture;
  if (handlingOf(selected) === 'fixed' || isGone(selected)) return 'fixed';
  return isTyped(selected) ? 'selectedText' : 'selected';
}

/** What to do next, and what can be done to the thing that is selected. */
export function Footer({ keysId }: { keysId: string }) {
  const editor = useEditor();
  const { mode, items, selected, reading } = editor;
  const state = stateOf(editor);
  const how = (by: 'mouse' | 'touch') => (state ? t(`how.${by}.${state}`) : mode.hint());
  // The bar is higher while it says that there is nothing to save.
  const aboveRunBar = `z-20 max-lg:sticky ${completeOf(items).length > 0 ? 'bottom-20' : 'bottom-27'}`;
  const andReturn = (action: () => void) => () => {
    action();
    reading.focus();
  };
  return (
    <div
      className={`flex h-12 shrink-0 items-center border-t bg-surface pr-1.5 sm:h-11 ${selected ? aboveRunBar : ''}`}
    >
      <Hint
        keysId={keysId}
        mouse={how('mouse')}
        touch={how('touch')}
        keys={t(`how.keys.${state ?? 'idle'}`)}
        className="min-w-0 flex-1 py-0! leading-3.5"
      />
      {selected && !isGone(selected) && (
        <div role="group" aria-label={t('bar.selected')} className="flex">
          <IconButton
            icon={SlidersHorizontal}
            label={t('bar.properties')}
            onClick={focusProperties}
            className="lg:hidden"
          />
          {canDuplicate(selected) && (
            <IconButton
              icon={CopyPlus}
              label={t('bar.duplicate')}
              onClick={() => editor.duplicate(selected)}
            />
          )}
          <IconButton
            icon={Trash2}
            label={t('bar.delete')}
            onClick={andReturn(() => editor.remove(selected))}
          />
          <IconButton
            icon={Check}
            label={t('bar.done')}
            onClick={andReturn(() => editor.select(undefined))}
          />
        </div>
      )}
    </div>
  );
}
