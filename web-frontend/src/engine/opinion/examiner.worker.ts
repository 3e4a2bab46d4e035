/** All of pdf.js in one Worker, so that nothing crosses a thread but the file and the answer. */
import { expose } from 'comlink';
import { paintAreas } from './paintAreas';
import { readPages } from './readPages';

const api = { start: () => undefined, readPages, paintAreas };
export type ExaminerApi = typeof api;
expose(api);
