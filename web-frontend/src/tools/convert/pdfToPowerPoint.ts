import { defineView } from '../toolView';
import { fromPdf, type Shared } from './fromPdf';

export default defineView<'pdf-to-powerpoint', Shared>(fromPdf<object>('pdf-to-powerpoint', {}));
