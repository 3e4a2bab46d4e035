import { useTranslation } from 'react-i18next';
import { Segments } from '../design/Segments';
import { Select } from '../design/TextField';
import type messages from '../i18n/en.json';
import { choicesOf } from './bind';
import { PAPER_NAMES, PAPERS, type Paper } from './paper';
import { fromPoints, toPoints, useUnit } from './units';

export type Orientation = keyof typeof messages.controls.orientations;

interface PaperFieldProps<Other> {
  value: Paper | Other;
  onChange: (paper: Paper | Other) => void;
  /** The tool's own choice, beside the named papers. */
  other?: { value: Other; label: string };
  label?: string;
  hint?: string;
}

export function PaperField<Other extends string = never>({
  other,
  ...field
}: PaperFieldProps<Other>) {
  const { t } = useTranslation();
  const unit = useUnit();
  const papers = PAPER_NAMES.map((value) => {
    const [width, height] = PAPERS[value].map((side) => fromPoints(toPoints(side, 'mm'), unit));
    const size = t(`controls.units.${unit}.size`, { width, height });
    return {
      value,
      label: t('controls.paperAndSize', { name: t(`controls.papers.${value}`), size }),
    };
  });
  return (
    <Select label={t('controls.paper')} {...field} choices={other ? [other, ...papers] : papers} />
  );
}

export function OrientationField(field: {
  value: Orientation;
  onChange: (to: Orientation) => void;
}) {
  const { t } = useTranslation();
  return (
    <Segments
      {...field}
      label={t('controls.orientation')}
      choices={choicesOf(t('controls.orientations', { returnObjects: true }))}
    />
  );
}
