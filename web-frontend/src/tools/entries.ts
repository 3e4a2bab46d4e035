import {
  Binary,
  Bookmark,
  Crop,
  FileImage,
  FileX,
  Grid2x2,
  Hash,
  ImageDown,
  Images,
  PanelTop,
  Paperclip,
  Scaling,
  Shrink,
  Stamp,
  Tags,
  Files,
  FileMinus,
  FileOutput,
  LayoutGrid,
  RotateCw,
  ScanSearch,
  Scissors,
  Wrench,
  BrushCleaning,
  Lock,
  LockOpen,
  ScanEye,
  SquareAsterisk,
  type LucideIcon,
} from 'lucide-react';
import type { ToolSlug } from '../catalogue/catalogue';
import type { AnyToolView } from './toolView';

interface ToolEntry {
  icon: LucideIcon;
  /** Loaded when the tool's page opens. A tool without settings needs none. */
  view?: () => Promise<{ default: AnyToolView }>;
}

/** A tool that the engine declares and this lacks does not compile. */
export const toolEntries: Record<ToolSlug, ToolEntry> = {
  merge: { icon: Files, view: () => import('./merge') },
  split: { icon: Scissors, view: () => import('./split/split') },
  'extract-pages': { icon: FileOutput, view: () => import('./extractPages') },
  'delete-pages': { icon: FileMinus, view: () => import('./deletePages') },
  rotate: { icon: RotateCw, view: () => import('./rotate') },
  organize: { icon: LayoutGrid, view: () => import('./organize/organize') },
  'remove-blank-pages': { icon: FileX, view: () => import('./removeBlankPages') },
  compress: { icon: Shrink, view: () => import('./compress/compress') },
  watermark: { icon: Stamp, view: () => import('./stamps/watermark') },
  'page-numbers': { icon: Hash, view: () => import('./stamps/pageNumbers') },
  'header-footer': { icon: PanelTop, view: () => import('./stamps/headerFooter') },
  bates: { icon: Binary, view: () => import('./stamps/bates') },
  'images-to-pdf': { icon: Images, view: () => import('./imagesToPdf') },
  'pdf-to-images': { icon: FileImage, view: () => import('./pdfToImages') },
  'extract-images': { icon: ImageDown, view: () => import('./extractImages') },
  crop: { icon: Crop, view: () => import('./crop/crop') },
  resize: { icon: Scaling, view: () => import('./resize') },
  'n-up': { icon: Grid2x2, view: () => import('./nUp/nUp') },
  metadata: { icon: Tags, view: () => import('./metadata/metadata') },
  bookmarks: { icon: Bookmark, view: () => import('./bookmarks/bookmarks') },
  attachments: { icon: Paperclip, view: () => import('./attachments') },
  redact: { icon: SquareAsterisk, view: () => import('./redact/redact') },
  'check-redaction': { icon: ScanEye, view: () => import('./checkRedaction/checkRedaction') },
  sanitize: { icon: BrushCleaning, view: () => import('./sanitize') },
  protect: { icon: Lock, view: () => import('./protect') },
  unlock: { icon: LockOpen, view: () => import('./unlock') },
  repair: { icon: Wrench },
  inspect: { icon: ScanSearch, view: () => import('./inspect/inspect') },
};
