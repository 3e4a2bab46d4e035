import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

const variants = {
  primary: 'bg-accent text-on-accent shadow-card hover:bg-accent-strong',
  secondary: 'border bg-surface shadow-card hover:border-line-strong',
  quiet: 'text-muted hover:bg-ink/6 hover:text-ink',
};

const sizes = {
  small: 'min-h-9 gap-1.5 px-3 text-sm',
  large: 'min-h-12 gap-2 px-6 text-base',
  icon: 'size-9',
};

interface Look {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = 'secondary', size = 'small' }: Look): string {
  return `inline-flex shrink-0 items-center justify-center rounded-control font-semibold transition-colors disabled:pointer-events-none disabled:opacity-45 ${variants[variant]} ${sizes[size]}`;
}

interface ButtonProps extends ComponentProps<'button'>, Look {
  icon?: LucideIcon;
}

export function Button({ variant, size, icon: Icon, className = '', ...button }: ButtonProps) {
  return (
    <button type="button" {...button} className={`${buttonClass({ variant, size })} ${className}`}>
      {Icon && <Icon className={size === 'large' ? 'size-5' : 'size-4'} />}
      {button.children}
    </button>
  );
}

export function IconButton({ label, className = '', ...button }: ButtonProps & { label: string }) {
  return (
    <Button
      variant="quiet"
      size="icon"
      aria-label={label}
      title={label}
      {...button}
      className={`aria-disabled:opacity-40 ${className}`}
    />
  );
}
