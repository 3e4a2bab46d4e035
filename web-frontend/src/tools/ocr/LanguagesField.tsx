import { useState } from 'react';
import { Checkbox } from '../../design/Choices';
import { labelClass } from '../../design/TextField';
import { LOCALE } from '../../i18n/locale';
import { useServer } from '../../server/capabilities';
import { t } from '../convert/strings';
import type { Lack, ToolProps } from '../toolView';
import { nameOfCode } from './languages';

export interface Languages {
  /** Tesseract's codes, in the order that they were ticked. */
  languages: string[];
}

export const ENGLISH: Languages = { languages: ['eng'] };

export const lackOfLanguage = ({ languages }: Languages): Lack | undefined =>
  languages.length === 0 ? 'language' : undefined;

/** Those that the server has installed. */
export function LanguagesField({ settings: { languages }, change }: ToolProps<Languages>) {
  const installed = useServer(({ capabilities }) => capabilities?.facilities.ocr?.languages);
  // An imported step may name one that is missing, which must be there to untick.
  const [given] = useState(languages);
  const listed = [...new Set([...(installed ?? []), ...given, ...languages])]
    .map((code) => ({ code, name: nameOfCode(code) }))
    .sort((a, b) => a.name.localeCompare(b.name, LOCALE));
  const others = (code: string) => languages.filter((other) => other !== code);
  return (
    <fieldset className="min-w-0">
      <legend className={labelClass}>{t('languages.label')}</legend>
      <div className="max-h-44 space-y-2 overflow-y-auto rounded-control border p-3">
        {listed.map(({ code, name }) => (
          <Checkbox
            key={code}
            label={name}
            value={languages.includes(code)}
            onChange={(on) => change({ languages: on ? [...languages, code] : others(code) })}
          />
        ))}
      </div>
      <p className="mt-1.5 text-xs leading-relaxed text-muted">
        {languages.length > 1
          ? t('languages.order', { names: languages.map(nameOfCode).join(', ') })
          : t('languages.more')}
      </p>
    </fieldset>
  );
}
