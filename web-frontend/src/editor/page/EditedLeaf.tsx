import type { CSSProperties } from 'react';
import { Leaf, type PlainLeafProps } from '../../viewer/Leaf';
import type { Sheet } from '../../viewer/sheet';
import { FailureNotice } from '../../workbench/FailureNotice';
import { useEditor } from '../useEditor';
import { PaintedContext } from './painted';
import { useProof } from './useProof';

/** One page as the engine would save it, under all that the editor lays over it. */
export function EditedLeaf({ reading, page, overlay }: PlainLeafProps) {
  const { mode, tool, listing } = useEditor();
  const { painted, shows, isBusy, failure } = useProof(page);
  const isListing = listing.busy && listing.unknown.includes(page);
  const trouble = failure ?? (listing.unknown.includes(page) ? listing.failure : undefined);

  function unitOn({ width, fromUserSpace: [a, b] }: Sheet) {
    return { '--pt': `${(Math.hypot(a, b) * reading.stack.width) / width}px` } as CSSProperties;
  }

  return (
    <Leaf
      {...{ reading, page, painted }}
      isBusy={isBusy || isListing}
      overlay={(sheet) => (
        <div className="absolute inset-0 isolate" style={unitOn(sheet)}>
          <PaintedContext value={shows}>
            {overlay(sheet)}
            {mode.Layer && (
              <div
                inert={tool && !tool.keepsLayer}
                className="pointer-events-none absolute inset-0 isolate"
              >
                <mode.Layer sheet={sheet} />
              </div>
            )}
          </PaintedContext>
          {trouble && (
            <div className="pointer-events-none absolute inset-x-3 top-3 z-30">
              <FailureNotice failure={trouble} />
            </div>
          )}
        </div>
      )}
    />
  );
}
