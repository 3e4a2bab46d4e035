import { createElement } from 'react';
import type { Edit } from '../edits';
import { lookOf, type Item } from '../item';
import { isGone, kindOf, nameOf } from '../kinds';
import { useEditor } from '../useEditor';
import { ExactPlace } from './ExactPlace';
import { PROPERTIES_ID } from './focusProperties';
import { ItemProblems } from './ItemProblems';
import { PropertyField } from './PropertyField';

/** Of what is selected, or else of the tool in hand. */
export function Properties() {
  const { selected, tool, change, setUp, reading } = useEditor();
  const item: Item | undefined = selected ?? (tool && { key: '', edit: tool.edit as Edit });
  if (!item) return null;

  const kind = kindOf(item);
  const apply = (patch: object) => (selected ? change(selected, patch) : setUp(patch));
  const properties = (kind.properties?.(item) ?? []).filter(
    (property) => selected ?? (property !== 'comment' && property !== 'text'),
  );
  return (
    <section
      key={item.key || tool?.id}
      id={PROPERTIES_ID}
      tabIndex={-1}
      aria-labelledby={`${PROPERTIES_ID}-name`}
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return;
        reading.comeIntoView();
        reading.focus();
      }}
      className="space-y-4 border-b pb-5 outline-none!"
    >
      <h2 id={`${PROPERTIES_ID}-name`} className="flex items-center gap-2 font-semibold">
        {createElement(kind.icon(item), { className: 'size-4.5 text-accent' })}
        {selected ? nameOf(item) : tool?.label()}
      </h2>
      <ItemProblems item={item} />
      {!isGone(item) && (
        <>
          {kind.Properties && <kind.Properties item={item} change={apply} />}
          {properties.map((property) => (
            <PropertyField
              key={property}
              {...{ property, item }}
              look={lookOf(item)}
              change={apply}
            />
          ))}
          {selected && <ExactPlace item={selected} />}
        </>
      )}
    </section>
  );
}
