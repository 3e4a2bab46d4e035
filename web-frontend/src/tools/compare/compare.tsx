import { Check } from 'lucide-react';
import { defineView } from '../toolView';
import { CompareSummary } from './CompareSummary';
import { Slots, type SlotSettings } from './Slots';
import { Spreads } from './Spreads';
import { t } from './strings';

export default defineView<'compare', SlotSettings>({
  initial: { firstIsNew: false },
  options: () => ({}),
  Empty: Slots,
  Files: Slots,
  Settings: () => (
    <div className="text-sm">
      <h2 className="mb-2 font-semibold">{t('looksFor')}</h2>
      <ul className="space-y-1.5 text-muted">
        {t('finds', { returnObjects: true }).map((kind) => (
          <li key={kind} className="flex gap-2">
            <Check className="mt-0.5 size-4 shrink-0" />
            {kind}
          </li>
        ))}
      </ul>
    </div>
  ),
  Summary: CompareSummary,
  Report: Spreads,
});
