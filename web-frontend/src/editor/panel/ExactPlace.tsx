import { Disclosure } from '../../design/Disclosure';
import { NumberField } from '../../design/NumberField';
import type { Item } from '../item';
import { handlingOf } from '../kinds';
import { boundsOf, withBounds } from '../shape';
import { t } from '../strings';
import { useEditor } from '../useEditor';

/** The numbers that the edit has, for lining things up where a drag is too coarse. */
export function ExactPlace({ item }: { item: Item }) {
  const { put } = useEditor();
  const bounds = boundsOf(item);
  if (!bounds || handlingOf(item) === 'fixed') return null;
  return (
    <Disclosure label={t('place.label')}>
      <div className="grid grid-cols-4 gap-2">
        {(['x', 'y', 'width', 'height'] as const).map((member) => (
          <NumberField
            key={member}
            label={t(`place.${member}`)}
            step="any"
            value={Math.round(bounds[member] * 100) / 100}
            onChange={(length) => {
              if (length <= 0 && member !== 'x' && member !== 'y') return;
              put(withBounds(item, { ...bounds, [member]: length }), `${item.key} place`);
            }}
            className="*:[input]:px-1.5"
          />
        ))}
      </div>
      <p className="-mt-2 text-xs text-muted">{t('place.hint')}</p>
    </Disclosure>
  );
}
