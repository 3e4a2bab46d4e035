import { Button } from '../../design/Button';
import { pressable } from '../../viewer/controls';
import type { Tool } from '../plugin';
import { useEditor } from '../useEditor';

interface ToolButtonProps {
  tool: Tool;
  /** Set where the icon is enough. */
  compact?: boolean;
}

/** For a tool that depends on the file or the user, and so cannot be among a mode's `tools`. */
export function ToolButton({ tool, compact }: ToolButtonProps) {
  const { tool: inHand, take, reading } = useEditor();
  const isInHand = tool.id === inHand?.id;

  async function press(byKeyboard: boolean) {
    const asked = !isInHand && tool.ask ? await tool.ask() : {};
    if (!asked) return;
    take(isInHand ? undefined : { ...tool, ...asked });
    if (byKeyboard) reading.focus();
  }

  return (
    <Button
      variant="quiet"
      size={compact ? 'icon' : 'small'}
      icon={tool.icon}
      title={tool.label()}
      aria-pressed={isInHand}
      onClick={({ detail }) => void press(detail === 0)}
      className={`${pressable} ${compact ? '' : 'max-sm:px-2.5'}`}
    >
      <span className={compact ? 'sr-only' : 'max-sm:sr-only'}>{tool.label()}</span>
    </Button>
  );
}
