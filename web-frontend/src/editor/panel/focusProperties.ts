export const PROPERTIES_ID = 'editor-properties';

/** From the pages to the first control of what is selected. Escape there leads back. */
export function focusProperties(): void {
  const section = document.getElementById(PROPERTIES_ID);
  const first = section?.querySelector<HTMLElement>('input, textarea, select, button');
  section?.scrollIntoView({ block: 'nearest' });
  (first ?? section)?.focus();
}
