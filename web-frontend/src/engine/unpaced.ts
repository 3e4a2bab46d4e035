import type { RenderTask } from 'pdfjs-dist';

/** pdf.js waits for animation frames, which a tab in the background never gets. No option says no. */
export function unpaced(task: RenderTask): RenderTask {
  const inner = task._internalRenderTask as object | null;
  if (inner) Object.assign(inner, { _useRequestAnimationFrame: false });
  return task;
}
