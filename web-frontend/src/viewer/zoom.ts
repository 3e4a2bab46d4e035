import { createContext } from 'react';

/** Multiples of the size at which a page fits its pane. */
export const ZOOMS = [1, 1.5, 2, 3, 4, 6];

/** Multiples of the width that fits. */
export const READER_ZOOMS = [0.5, 0.75, ...ZOOMS];

export const ZoomContext = createContext(1);
