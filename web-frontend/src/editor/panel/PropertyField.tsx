import { AlignCenter, AlignLeft, AlignRight, Bold, Italic } from 'lucide-react';
import { choicesOf } from '../../controls/bind';
import { ColorField } from '../../controls/ColorField';
import { IconButton } from '../../design/Button';
import { NumberField } from '../../design/NumberField';
import { secretField } from '../../design/secret';
import { Slider } from '../../design/Slider';
import { Select, TextArea } from '../../design/TextField';
import { pressable } from '../../viewer/controls';
import type { Look } from '../edits';
import { NO_FILL, type Item } from '../item';
import type { Property } from '../plugin';
import { t } from '../strings';

const MARKERS = {
  yellow: '#ffe14d',
  green: '#8ce99a',
  blue: '#8fd3ff',
  pink: '#ffa8d2',
  orange: '#ffbb66',
};
const FILLS = { none: '', white: '#ffffff', yellow: '#fff3b0', blue: '#d6e6ff', red: '#ffdad6' };
const BORDERS = { none: '', black: '#000000', red: '#c62828', blue: '#1a4fc4', green: '#1b7a43' };
const PAPERS = { white: '#ffffff', cream: '#fbf7ec', gray: '#f0f0f0' };
const ALIGNS = { left: AlignLeft, center: AlignCenter, right: AlignRight };
const FONT_SIZES = { min: 4, max: 200 };

type ColorName = keyof (typeof MARKERS & typeof FILLS & typeof BORDERS & typeof PAPERS);

const swatchesOf = (colors: Partial<Record<ColorName, string>>) =>
  Object.entries(colors).map(([name, color]) => ({
    name: t(`colors.${name as ColorName}`),
    color,
  }));

interface FieldProps {
  look: Look;
  change: (patch: Look) => void;
}

/** The control for one of the members that many edits share. */
export function PropertyField({
  property,
  item,
  ...field
}: FieldProps & { property: Property; item: Item }) {
  const { look, change } = field;
  const type = item.origin?.type ?? item.edit.type;
  switch (property) {
    case 'text':
    case 'comment':
      return (
        <TextArea
          {...secretField}
          label={t(type === 'note' ? 'properties.text' : 'properties.comment')}
          // A new note is made to be written in.
          autoFocus={type === 'note' && !item.origin && !look.text}
          rows={type === 'note' ? 4 : 2}
          value={look[property] ?? ''}
          onChange={(text) =>
            change({ [property]: property === 'text' ? text : text || undefined })
          }
        />
      );
    case 'color': {
      const own =
        type === 'white-out' ? PAPERS : (type === 'highlight' || type === 'note') && MARKERS;
      return (
        <ColorField
          swatches={own ? swatchesOf(own) : undefined}
          value={look.color ?? '#000000'}
          onChange={(color) => change({ color })}
        />
      );
    }
    case 'fill':
    case 'borderColor':
      return (
        <ColorField
          label={t(`properties.${property}`)}
          swatches={swatchesOf(property === 'fill' ? FILLS : BORDERS)}
          value={look[property] ?? ''}
          onChange={(color) => change({ [property]: color || (item.origin && NO_FILL) })}
        />
      );
    case 'lineWidth':
      return (
        <Slider
          label={t('properties.lineWidth')}
          {...{ min: 0.5, max: 12, step: 0.5, value: look.lineWidth ?? 1 }}
          reading={t('properties.points', { points: look.lineWidth ?? 1 })}
          onChange={(lineWidth) => change({ lineWidth })}
        />
      );
    case 'opacity':
      return (
        <Slider
          label={t('properties.opacity')}
          {...{ min: 0.1, max: 1, step: 0.05, value: look.opacity ?? 1 }}
          reading={t('properties.percent', { share: look.opacity ?? 1 })}
          onChange={(opacity) => change({ opacity })}
        />
      );
    case 'fontSize':
      return <FontSize {...field} />;
    case 'font':
      return <Font {...field} />;
  }
}

function FontSize({ look, change }: FieldProps) {
  return (
    <NumberField
      label={t('properties.fontSize')}
      {...FONT_SIZES}
      step="any"
      value={look.fontSize ?? 12}
      onChange={(fontSize) => {
        if (fontSize >= FONT_SIZES.min && fontSize <= FONT_SIZES.max) change({ fontSize });
      }}
      className="w-24"
    />
  );
}

function Font({ look, change }: FieldProps) {
  return (
    <div className="space-y-2">
      <div className="flex gap-3">
        <Select
          label={t('properties.font')}
          choices={choicesOf(t('fonts', { returnObjects: true }))}
          value={look.font ?? 'sans'}
          onChange={(font) => change({ font })}
          className="flex-1"
        />
        <FontSize {...{ look, change }} />
      </div>
      <div className="flex gap-0.5">
        {(['bold', 'italic'] as const).map((style) => (
          <IconButton
            key={style}
            icon={style === 'bold' ? Bold : Italic}
            label={t(`properties.${style}`)}
            aria-pressed={look[style] ?? false}
            onClick={() => change({ [style]: !look[style] })}
            className={pressable}
          />
        ))}
        {(['left', 'center', 'right'] as const).map((align) => (
          <IconButton
            key={align}
            icon={ALIGNS[align]}
            label={t(`properties.align.${align}`)}
            aria-pressed={(look.align ?? 'left') === align}
            onClick={() => change({ align })}
            className={`${pressable} ${align === 'left' ? 'ml-auto' : ''}`}
          />
        ))}
      </div>
    </div>
  );
}
