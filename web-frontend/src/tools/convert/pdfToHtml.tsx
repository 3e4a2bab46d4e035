import { bind } from '../../controls/bind';
import { Checkbox } from '../../design/Choices';
import { defineView } from '../toolView';
import { fromPdf, type Shared } from './fromPdf';
import { t } from './strings';

export default defineView<'pdf-to-html', Shared & { pictures: boolean }>(
  fromPdf<{ pictures: boolean }>('pdf-to-html', { pictures: true }, (props) => (
    <Checkbox {...bind(props, 'pictures')} {...t('html.pictures', { returnObjects: true })} />
  )),
);
