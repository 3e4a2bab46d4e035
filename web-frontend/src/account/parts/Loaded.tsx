import { useState, type ReactNode } from 'react';
import { Button } from '../../design/Button';
import { FailureNotice } from '../../workbench/FailureNotice';
import { t } from '../strings';
import { useRemote, type Remote } from '../useRemote';

export function Loaded<T>({
  remote,
  children,
}: {
  remote: Remote<T>;
  children: (data: T) => ReactNode;
}) {
  if (remote.failure) return <FailureNotice failure={remote.failure} />;
  if (remote.data === undefined)
    return (
      <p aria-busy className="text-sm text-muted">
        {t('loading')}
      </p>
    );
  return children(remote.data);
}

interface PagedProps<Row> {
  path: string;
  everySeconds?: number;
  children: (rows: Row[], reload: () => void) => ReactNode;
}

/** A list that the server gives newest first, a page at a time. */
export function Paged<Row>({ path, everySeconds, children }: PagedProps<Row>) {
  const [cursors, setCursors] = useState<string[]>([]);
  const cursor = cursors.at(-1);
  const query = cursor ? `${path.includes('?') ? '&' : '?'}cursor=${cursor}` : '';
  const remote = useRemote<{ data: Row[]; nextCursor: string | null }>(path + query, everySeconds);
  return (
    <Loaded remote={remote}>
      {({ data, nextCursor }) => (
        <>
          {children(data, remote.reload)}
          {(cursor ?? nextCursor) && (
            <div className="flex justify-end gap-2">
              <Button disabled={!cursor} onClick={() => setCursors(cursors.slice(0, -1))}>
                {t('newer')}
              </Button>
              <Button
                disabled={!nextCursor}
                onClick={() => nextCursor && setCursors([...cursors, nextCursor])}
              >
                {t('older')}
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
