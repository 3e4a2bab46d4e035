import type { ReactNode } from 'react';

export interface Column<Row> {
  head: string;
  cell: (row: Row) => ReactNode;
  /** Its buttons stand at the right, and its head is for screen readers only. */
  isActions?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  columns: readonly Column<Row>[];
  /** Said in place of a table without rows. */
  empty?: string;
}

export function Table<Row>({ label, rows, keyOf, columns, empty }: TableProps<Row>) {
  if (rows.length === 0) return empty && <p className="text-sm text-muted">{empty}</p>;
  return (
    // It can take focus, so that keys scroll it where it is wider than the window.
    <div role="group" aria-label={label} tabIndex={0} className="relative -mx-2 overflow-x-auto">
      <table aria-label={label} className="w-full text-left text-sm tabular-nums">
        <thead className="text-xs whitespace-nowrap text-muted">
          <tr>
            {columns.map(({ head, isActions }) => (
              <th key={head} className="px-2 pb-2 font-medium">
                <span className={isActions ? 'sr-only' : ''}>{head}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="border-t">
              {columns.map(({ head, cell, isActions }) => (
                <td key={head} className="h-12 px-2 py-1.5">
                  {isActions ? (
                    <div className="flex justify-end gap-1">{cell(row)}</div>
                  ) : (
                    cell(row)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
