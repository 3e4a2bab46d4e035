import type { ComponentProps } from 'react';

/** What a user wrote or named: it keeps its own direction, and a page translator leaves it alone. */
export function Verbatim(props: ComponentProps<'bdi'>) {
  return <bdi translate="no" {...props} />;
}
