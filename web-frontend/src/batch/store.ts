import { create } from 'zustand';
import { runSlice, type RunSlice } from './runSlice';
import { setupSlice, type SetupSlice } from './setupSlice';

export type Batch = SetupSlice & RunSlice;

/** One for the tab, so that a batch goes on, and keeps its results, while other pages are shown. */
export const useBatch = create<Batch>((...store) => ({
  ...setupSlice(...store),
  ...runSlice(...store),
}));
