import type { StateCreator } from 'zustand';
import { useSession } from '../account/session';
import { Consignment } from '../server/consignment';
import type { Bench } from './store';

/** What the server has of this page's files and results. */
export type Copies =
  | { state: 'none' | 'deleting' | 'deleted' | 'undeleted' }
  | { state: 'held'; expiresAt: number | undefined };

export interface ServerSlice {
  copies: Copies;
  runOnServer: Consignment['run'];
  /** Also ends a job that is running there. */
  destroyCopies: () => Promise<void>;
  /** A guest's are destroyed. A user finds theirs on the dashboard. */
  leaveCopies: () => void;
}

export const serverSlice: StateCreator<Bench, [], [], ServerSlice> = (set, get) => {
  let current = new Consignment();
  /** Apart from `current`, so that a run which begins meanwhile keeps its upload. */
  const condemned = new Set<Consignment>();

  return {
    copies: { state: 'none' },
    async runOnServer(request, signal, onProgress) {
      const answer = await current.run(request, signal, onProgress);
      if (!current.isEmpty) set({ copies: { state: 'held', expiresAt: current.expiresAt } });
      return answer;
    },
    leaveCopies() {
      if (!useSession.getState().isSignedIn) return void get().destroyCopies();
      current = new Consignment();
      set({ copies: { state: 'none' } });
    },
    async destroyCopies() {
      if (!current.isEmpty) condemned.add(current);
      current = new Consignment();
      if (condemned.size === 0) return;
      set({ copies: { state: 'deleting' } });
      for (const consignment of [...condemned]) {
        if (await consignment.destroy()) condemned.delete(consignment);
      }
      if (current.isEmpty) set({ copies: { state: condemned.size > 0 ? 'undeleted' : 'deleted' } });
    },
  };
};
