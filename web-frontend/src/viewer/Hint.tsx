interface HintProps {
  mouse: string;
  touch: string;
  keys: string;
  /** For the pages' `aria-describedby`. */
  keysId: string;
  className?: string;
}

/** Under a `Reader`'s pages: what to do next, with whatever the user is working by. */
export function Hint({
  mouse,
  touch,
  keys,
  keysId,
  className = 'border-t text-center',
}: HintProps) {
  return (
    <div
      className={`min-h-8 content-center bg-surface px-3 py-1.5 text-xs text-muted ${className}`}
    >
      <p className="group-has-[[data-pages]:focus-visible]/reader:hidden">
        <span className="pointer-coarse:hidden">{mouse}</span>
        <span className="not-pointer-coarse:hidden">{touch}</span>
      </p>
      <p id={keysId} className="hidden group-has-[[data-pages]:focus-visible]/reader:block">
        {keys}
      </p>
    </div>
  );
}
