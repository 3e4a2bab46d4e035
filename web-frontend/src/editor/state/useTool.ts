import { useState } from 'react';
import type { Unplaced } from '../edits';
import { patched } from '../item';
import type { Tool } from '../plugin';

/** The members that a tool takes on from the last thing that it made. */
const STYLE = new Set(
  'color fill borderColor lineWidth opacity font fontSize bold italic align'.split(' '),
);

/** The tool in hand, and the style that each tool was last given. */
export function useTool() {
  const [tool, setTool] = useState<Tool>();
  const [styles, setStyles] = useState<Record<string, object>>({});

  function restyle(id: string, patch: object) {
    const style = Object.fromEntries(Object.entries(patch).filter(([name]) => STYLE.has(name)));
    setStyles((known) => ({ ...known, [id]: { ...known[id], ...style } }));
  }

  return {
    tool,
    restyle,
    hold: (next: Tool | undefined) =>
      setTool(next && { ...next, edit: patched(next.edit, styles[next.id] ?? {}) }),
    setUp: (patch: Partial<Unplaced>) => {
      if (!tool) return;
      restyle(tool.id, patch);
      setTool({ ...tool, edit: patched(tool.edit, patch) });
    },
  };
}
