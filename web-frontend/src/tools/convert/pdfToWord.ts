import { defineView } from '../toolView';
import { fromPdf, type Shared } from './fromPdf';

export default defineView<'pdf-to-word', Shared>(fromPdf<object>('pdf-to-word', {}));
