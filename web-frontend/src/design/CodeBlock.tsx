import { labelClass } from './TextField';

export function CodeBlock({ label, text }: { label: string; text: string }) {
  return (
    <figure>
      <figcaption className={labelClass}>{label}</figcaption>
      {/* It can take focus, so that keys scroll it. */}
      <pre
        tabIndex={0}
        translate="no"
        className="max-h-80 overflow-auto rounded-control bg-sunken p-3 text-xs leading-relaxed"
      >
        {text}
      </pre>
    </figure>
  );
}
