import { createContext, use } from 'react';
import type { Item } from '../item';

export const PaintedContext = createContext<readonly Item[]>([]);

/** The items that the picture of this page shows. It lags behind the list by one preview. */
export const usePainted = () => use(PaintedContext);

/** The key of the edit that takes the file's own text off the page while it is being retyped. */
export const liftedKey = (key: string) => `${key} lifted`;
