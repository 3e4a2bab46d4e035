import { CloudUpload, ShieldCheck } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Tool } from './catalogue';

const looks = {
  device: { Icon: ShieldCheck, colours: 'bg-safe-soft text-safe' },
  server: { Icon: CloudUpload, colours: 'bg-caution-soft text-caution' },
};

interface IndicatorProps {
  tool: Pick<Tool, 'location'>;
  /** When an upload is destroyed. */
  note?: string;
}

/** The one on a card or a page, which speaks for all of it. */
export function LocationIndicator({ tool: { location }, note }: IndicatorProps) {
  return (
    <LocationBadge location={location} data-location={location}>
      {note && <span className="font-medium"> · {note}</span>}
    </LocationBadge>
  );
}

/** For a step, or a link to another tool. */
export function LocationBadge(props: Pick<Tool, 'location'> & ComponentProps<'span'>) {
  const { location, children, ...span } = props;
  const { t } = useTranslation();
  const { Icon, colours } = looks[location];
  return (
    <span
      {...span}
      className={`inline-flex w-fit max-w-full shrink-0 items-center gap-1.5 rounded-xl px-2.5 py-1 text-xs font-semibold ${colours}`}
    >
      <Icon className="size-3.5 shrink-0" />
      <span>
        {t(`location.${location}`)}
        {children}
      </span>
    </span>
  );
}
