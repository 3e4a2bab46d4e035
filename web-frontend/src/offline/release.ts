/** The files of one build, by their paths. */
export interface Release {
  name: string;
  /** The script that this release's pages start with. */
  entry: string;
  essential: string[];
  /** Kept once they have been fetched: the fonts and tables for Chinese, Japanese and Korean. */
  large: string[];
}

export const SERVICE_WORKER = '/service-worker.js';
export const LARGE_FILES = '/large-files.json';
