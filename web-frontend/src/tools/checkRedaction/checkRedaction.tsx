import { t } from 'i18next';
import { Check } from 'lucide-react';
import { defineView } from '../toolView';
import { CheckReport } from './CheckReport';
import { CheckSummary } from './CheckSummary';

export default defineView<'check-redaction', object>({
  initial: {},
  options: () => ({}),
  Settings: () => (
    <div className="text-sm">
      <h2 className="mb-2 font-semibold">{t('tools.check-redaction.looksFor')}</h2>
      <ul className="space-y-1.5 text-muted">
        {Object.values(t('tools.check-redaction.kinds', { returnObjects: true })).map((kind) => (
          <li key={kind} className="flex gap-2">
            <Check className="mt-0.5 size-4 shrink-0" />
            {kind}
          </li>
        ))}
      </ul>
    </div>
  ),
  Summary: CheckSummary,
  Report: CheckReport,
});
