import type { ComponentProps } from 'react';

const LOOKS = {
  going: 'bg-mark/20 ring ring-mark',
  kept: 'outline outline-on-paper outline-dashed',
  hovered: 'bg-pen/12',
  chosen: 'bg-pen/20 ring-2 ring-pen',
};

interface BoxProps extends ComponentProps<'div'> {
  look: keyof typeof LOOKS;
  isCurrent?: boolean;
  /** Set, if only to nothing, to show a box that is going as it will be saved. */
  label?: string;
}

export function Box({ look, isCurrent, label, children, ...box }: BoxProps) {
  const isBlack = look === 'going' && label !== undefined;
  // A finger scrolls over a mark until it has picked it up.
  const grip = box.onPointerDown
    ? `cursor-move ${isCurrent ? 'touch-none' : ''}`
    : 'pointer-events-none';
  return (
    <div
      {...box}
      className={`absolute ${grip} ${isBlack ? 'bg-blackout' : LOOKS[look]} ${isCurrent ? 'z-10 ring-2 ring-pen!' : ''}`}
    >
      {isBlack && (
        <span className="grid size-full place-content-center overflow-hidden text-[0.625rem] whitespace-nowrap text-paper">
          {label}
        </span>
      )}
      {children}
    </div>
  );
}
