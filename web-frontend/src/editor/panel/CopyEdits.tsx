import { Braces, Check } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../design/Button';
import { TextArea } from '../../design/TextField';
import { useWorkbench } from '../../workbench/useWorkbench';
import { t } from '../strings';
import { useEditor } from '../useEditor';

/** Gives the `options` with which the API does the same. */
export function CopyEdits() {
  const { items, announce } = useEditor();
  const { view, settings, inputs, tool } = useWorkbench((bench) => bench);
  const [copy, setCopy] = useState<{ of: object; json: string; isOnClipboard: boolean }>();
  const current = copy?.of === settings ? copy : undefined;

  async function put() {
    const json = JSON.stringify(view.options(settings, inputs), null, 2);
    try {
      await navigator.clipboard.writeText(json);
      setCopy({ of: settings, json, isOnClipboard: true });
      announce(t('json.copied', { slug: tool.slug }));
    } catch {
      // A page without HTTPS has no clipboard.
      setCopy({ of: settings, json, isOnClipboard: false });
    }
  }

  if (items.length === 0) return null;
  return (
    <>
      <Button
        variant="quiet"
        icon={current?.isOnClipboard ? Check : Braces}
        onClick={() => void put()}
        className="-ml-3"
      >
        {t('json.copy')}
      </Button>
      {current?.isOnClipboard && (
        <p className="text-xs text-muted">{t('json.copied', { slug: tool.slug })}</p>
      )}
      {current?.isOnClipboard === false && (
        <TextArea
          label={t('json.byHand')}
          readOnly
          autoFocus
          rows={5}
          value={current.json}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
