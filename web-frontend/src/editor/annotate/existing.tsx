/** Annotations that the file has. */
import type { EditOf, Listed } from '../edits';
import type { PropertiesProps, Property } from '../plugin';
import { t } from '../strings';
import { LinkFields } from './LinkFields';

const FILLED = new Set(['Square', 'Circle', 'Polygon', 'FreeText']);

/** The engine refuses a member that the annotation's kind lacks, and lists those that it has. */
export function propertiesOf({ type, subtype = '', color, ...has }: Listed): Property[] {
  const offered: Record<string, boolean> = {
    text: type !== 'link' && type !== 'free-text',
    fontSize: has.fontSize !== undefined,
    color: has.opacity !== undefined && (type !== 'stamp' || color !== undefined),
    fill: FILLED.has(subtype),
    lineWidth: has.lineWidth !== undefined && type !== 'link',
    opacity: has.opacity !== undefined,
  };
  return Object.keys(offered).filter((name) => offered[name]) as Property[];
}

export function ExistingFields(props: PropertiesProps<EditOf<'change-annotation'>>) {
  const { author, hidden, replies = [] } = props.item.origin ?? {};
  return (
    <>
      {(author ?? hidden) && (
        <p className="text-xs wrap-anywhere text-muted">
          {author && t('existing.by', { author })} {hidden && t('existing.hidden')}
        </p>
      )}
      <LinkFields {...props} />
      {replies.length > 0 && (
        <ul aria-label={t('existing.replies')} className="space-y-1.5 border-l-2 pl-3 text-sm">
          {replies.map(({ id, author, text }) => (
            <li key={id} dir="auto" translate="no" className="wrap-anywhere">
              <span className="font-semibold">{author}</span> {text}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
