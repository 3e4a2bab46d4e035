import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PDF, takesExtras } from '../catalogue/accepts';
import type { Tool } from '../catalogue/catalogue';
import { Button } from '../design/Button';
import { mayUpload } from '../server/needs';
import { takesDocuments } from './documents';

const fannedSheets = [
  '-translate-x-9 translate-y-1.5 -rotate-10',
  'translate-x-9 translate-y-1.5 rotate-10',
];
const sheet = 'absolute inset-0 rounded-md border bg-surface shadow-raised';

function kindsOf({ accepts }: Tool) {
  if (takesDocuments(accepts)) return 'document';
  if (!accepts.includes(PDF)) return 'pictures';
  return accepts.length > 1 ? 'both' : 'pdf';
}

/** The empty state. Drops are caught by the whole window; see `useDroppedFiles`. */
export function DropZone({ tool, onBrowse }: { tool: Tool; onBrowse: () => void }) {
  const { t } = useTranslation();
  const count = takesExtras(tool) ? 1 : tool.maxFiles;
  const where = tool.location === 'device' && mayUpload(tool.slug) ? 'either' : tool.location;
  return (
    <DropArea or={t('files.orDrop', { count })} note={t(`location.${where}Explained`)}>
      <Button variant="primary" size="large" onClick={onBrowse}>
        {t(`files.choose.${kindsOf(tool)}`, { count })}
      </Button>
    </DropArea>
  );
}

export function DropArea({
  or,
  note,
  children,
}: {
  or: string;
  note: string;
  children: ReactNode;
}) {
  return (
    <div className="card p-2.5">
      <div className="flex min-h-[min(28rem,58dvh)] flex-col items-center justify-center rounded-xl border-2 border-dashed bg-canvas px-5 py-12 text-center">
        <div aria-hidden className="relative mb-8 h-24 w-18">
          {fannedSheets.map((placement) => (
            <div key={placement} className={`${sheet} ${placement}`} />
          ))}
          <div className={`${sheet} grid place-items-center text-accent`}>
            <FileUp className="size-8" strokeWidth={1.5} />
          </div>
        </div>
        {children}
        <p className="mt-3 text-muted pointer-coarse:hidden">{or}</p>
        <p className="mt-8 max-w-sm text-sm text-balance text-muted">{note}</p>
      </div>
    </div>
  );
}

/** Covers the window while files are dragged over it. */
export function DropCurtain() {
  const { t } = useTranslation();
  return (
    <div className="pointer-events-none fixed inset-3 z-50 grid place-items-center rounded-3xl border-2 border-dashed border-accent bg-accent-soft/90 headline text-4xl text-accent">
      {t('files.dropNow')}
    </div>
  );
}
