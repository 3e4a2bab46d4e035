/** Adds a result to the recent ones, in the background. Only now is the database's code fetched. */
export function keepRecent(file: File, madeBy: string, key?: string): void {
  import('./recent').then(({ addResult }) => addResult(file, madeBy, key)).catch(() => undefined);
}
