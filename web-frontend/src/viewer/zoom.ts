import { createContext } from 'react';

/** Multiples of the size at which a page fits its pane. */
export const ZOOMS = [1, 1.5, 2, 3, 4, 6];

export const ZoomContext = createContext(1);
