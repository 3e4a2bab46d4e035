import { create } from 'zustand';
import type { Usage } from '../billing/plan';

export type Role = 'owner' | 'admin' | 'member';
export type SiteRole = 'user' | 'support' | 'admin';

export interface Membership {
  id: string;
  name: string;
  role: Role;
  enforcesMfa: boolean;
  keepsFilesInEu: boolean;
  canKeepFilesInEu: boolean;
  owesMfa: boolean;
}

export interface Profile {
  id: string;
  email: string;
  name: string;
  siteRole: SiteRole;
  isVerified: boolean;
  hasMfa: boolean;
  /** Null for the user's own things. */
  workspace: Membership | null;
  workspaces: Membership[];
}

export type Door = 'signIn' | 'signUp';

interface Session {
  /** As this browser last heard. Only then is the server asked, so a guest's pages ask nothing. */
  isSignedIn: boolean;
  profile?: Profile;
  usage?: Usage;
  /** The form that is open over the page. */
  door?: Door;
}

export const SIGNED_IN_KEY = 'pdfworks.signedIn';

function wasSignedIn(): boolean {
  try {
    return localStorage.getItem(SIGNED_IN_KEY) !== null;
  } catch {
    return false; // Storage is blocked.
  }
}

export const useSession = create<Session>(() => ({ isSignedIn: wasSignedIn() }));

export function setProfile(profile: Profile | undefined): void {
  useSession.setState(
    profile ? { isSignedIn: true, profile } : { isSignedIn: false, profile, usage: undefined },
  );
  try {
    if (profile) localStorage.setItem(SIGNED_IN_KEY, 'yes');
    else localStorage.removeItem(SIGNED_IN_KEY);
  } catch {
    // Then it lasts as long as the page.
  }
}

export const openDoor = (door: Door | undefined) => useSession.setState({ door });

export const mayManage = ({ workspace }: Profile) => workspace?.role !== 'member';

/** What the server wrote into the page. */
export function offers() {
  const { signUp, billing, guestTasks } = document.documentElement.dataset;
  return {
    signUp: signUp !== 'false',
    billing: billing === 'true',
    guestTasks: Number(guestTasks ?? Infinity),
  };
}
