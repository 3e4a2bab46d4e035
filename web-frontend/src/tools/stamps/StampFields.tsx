import { useTranslation } from 'react-i18next';
import { bind } from '../../controls/bind';
import { ColorField } from '../../controls/ColorField';
import { LengthField } from '../../controls/LengthField';
import { PositionGrid, type Position } from '../../controls/PositionGrid';
import { Checkbox } from '../../design/Choices';
import { NumberField } from '../../design/NumberField';
import type { ToolProps } from '../toolView';

export interface Lettering {
  fontSize: number;
  color: string;
  bold: boolean;
}

export interface Placement {
  position: Position;
  margin: number;
}

export function LetteringFields({ fitted, ...props }: ToolProps<Lettering> & { fitted?: boolean }) {
  const { t } = useTranslation();
  return (
    <>
      <div className="grid grid-cols-2 items-end gap-3">
        <NumberField
          {...bind(props, 'fontSize')}
          label={t('stamps.fontSize')}
          min={1}
          disabled={fitted}
        />
        <div className="pb-2.5">
          <Checkbox {...bind(props, 'bold')} label={t('stamps.bold')} />
        </div>
      </div>
      <ColorField {...bind(props, 'color')} />
    </>
  );
}

export function PlacementFields(props: ToolProps<Placement>) {
  const { t } = useTranslation();
  return (
    <div className="grid grid-cols-2 gap-3">
      <PositionGrid {...bind(props, 'position')} />
      <LengthField {...bind(props, 'margin')} label={t('stamps.margin')} />
    </div>
  );
}
