import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

const tones = {
  info: { icon: Info, box: 'bg-accent-soft', mark: 'text-accent' },
  success: { icon: CircleCheck, box: 'bg-safe-soft', mark: 'text-safe' },
  warning: { icon: TriangleAlert, box: 'bg-caution-soft', mark: 'text-caution' },
  error: { icon: CircleAlert, box: 'bg-danger-soft', mark: 'text-danger' },
};

interface NoticeProps extends ComponentProps<'div'> {
  tone: keyof typeof tones;
  heading?: string;
  icon?: LucideIcon;
}

export function Notice({ tone, heading, icon, children, className = '', ...rest }: NoticeProps) {
  const { box, mark } = tones[tone];
  const Icon = icon ?? tones[tone].icon;
  return (
    <div
      role={tone === 'error' ? 'alert' : undefined}
      {...rest}
      className={`flex gap-2.5 rounded-control p-3.5 text-sm ${box} ${className}`}
    >
      <Icon className={`mt-0.5 size-4 shrink-0 ${mark}`} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        {heading && <p className="mb-0.5 font-semibold">{heading}</p>}
        {children}
      </div>
    </div>
  );
}
