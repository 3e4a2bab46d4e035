import { CloudUpload, ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Tool } from './catalogue';

const looks = {
  device: { Icon: ShieldCheck, colours: 'bg-safe-soft text-safe' },
  server: { Icon: CloudUpload, colours: 'bg-caution-soft text-caution' },
};

/** Takes the tool, not a location, so that what it says comes from the catalogue. */
export function LocationIndicator({ tool: { location } }: { tool: Pick<Tool, 'location'> }) {
  const { t } = useTranslation();
  const { Icon, colours } = looks[location];
  return (
    <span
      data-location={location}
      className={`inline-flex w-fit shrink-0 items-center gap-1.5 rounded-full px-2.5 py-1 text-xs font-semibold ${colours}`}
    >
      <Icon className="size-3.5" />
      {t(`location.${location}`)}
    </span>
  );
}
