import { Notice } from '../../design/Notice';
import { t } from '../strings';
import { useEditor } from '../useEditor';

/** A scan looks like text, and a click on it would seem to do the wrong thing. */
export function NoText() {
  const { listing, reading } = useEditor();
  const page = reading.steps.position;
  if (listing.of(page)?.text?.length !== 0) return null;
  return <Notice tone="info">{t('content.noText', { page })}</Notice>;
}
