import { EyeOff } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../../preview/preview';
import { byPage } from '../../viewer/byPage';
import { Hint } from '../../viewer/Hint';
import { Reader } from '../../viewer/Reader';
import { useReader } from '../../viewer/useReader';
import type { ToolProps } from '../toolView';
import { useDesk } from './Desk';
import { MarkingTools } from './MarkingTools';
import { MarkLayer } from './MarkLayer';
import type { Mode } from './marks';
import type { RedactSettings } from './plan';
import { useMarkingKeys } from './useMarkingKeys';

export function MarkingPages({ inputs: [input], settings }: ToolProps<RedactSettings>) {
  return input?.preview && <Pages key={input.id} preview={input.preview} label={settings.label} />;
}

function Pages({ preview, label }: { preview: Preview; label: string }) {
  const { t } = useTranslation();
  const keysId = useId();
  const { marks, matches, search, sought, held } = useDesk();
  const reading = useReader(preview);
  const [mode, setMode] = useState<Mode>('text');
  const [asSaved, setAsSaved] = useState(false);
  const { cursor, surface } = useMarkingKeys(reading, mode);

  const marksOn = useMemo(() => byPage(marks), [marks]);
  const matchesOn = useMemo(
    () => byPage(matches.map((match) => ({ page: match[0].page, match }))),
    [matches],
  );
  const unseen = Object.values({ ...search.value?.notSearched }).flat();

  const go = useEffectEvent(({ region, then }: NonNullable<typeof sought>) => {
    void reading.reveal(region);
    if (then) reading.comeIntoView();
    if (then === 'enter') reading.focus();
  });
  useEffect(() => {
    if (sought) go(sought);
  }, [sought]);

  const state = held ? 'held' : mode;
  return (
    <Reader
      reading={reading}
      className="h-[max(100svh-13rem,24rem)] lg:h-full"
      tools={<MarkingTools {...{ mode, setMode, asSaved, setAsSaved }} />}
      // Or a screen reader would keep the arrow keys for itself.
      surface={{ ...surface, role: 'application', 'aria-describedby': keysId }}
      footer={
        <Hint
          keysId={keysId}
          mouse={t(`tools.redact.how.mouse.${state}`)}
          touch={t(`tools.redact.how.touch.${state}`)}
          keys={t(`tools.redact.how.keys.${state}`)}
        />
      }
      overlay={(sheet) => (
        <>
          <MarkLayer
            {...{ preview, sheet, mode, cursor }}
            marks={marksOn(sheet.page)}
            matches={matchesOn(sheet.page).map(({ match }) => match)}
            label={asSaved ? label : undefined}
          />
          {unseen.includes(sheet.page) && (
            <p className="pointer-events-none absolute top-2 right-2 flex items-center gap-1.5 rounded-full bg-caution-soft px-2.5 py-1 text-xs font-semibold text-caution shadow-paper">
              <EyeOff className="size-3.5" />
              {t('tools.redact.unseen.thisPage')}
            </p>
          )}
        </>
      )}
    />
  );
}
