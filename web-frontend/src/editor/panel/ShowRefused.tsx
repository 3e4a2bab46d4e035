import { LocateFixed } from 'lucide-react';
import { use } from 'react';
import { Button } from '../../design/Button';
import type { Failure } from '../../engine/errors';
import { completeOf } from '../kinds';
import { blamedIn } from '../page/proof';
import { t } from '../strings';
import { EditorContext } from '../useEditor';

/** Leads from a failed run to the edit that the engine blames. */
export function ShowRefused({ failure }: { failure: Failure }) {
  const editor = use(EditorContext);
  const item = editor && blamedIn(completeOf(editor.items), failure);
  if (!item) return null;
  return (
    <Button
      icon={LocateFixed}
      onClick={() => {
        editor.select(item);
        editor.reveal(item);
        editor.reading.comeIntoView();
      }}
    >
      {t('list.showRefused')}
    </Button>
  );
}
