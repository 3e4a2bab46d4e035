import { useEffect } from 'react';
import { loadUsage } from '../account/api';
import { offers, useSession } from '../account/session';
import { useAllowanceIsSpent } from '../billing/allowance';
import { gateOf, type Gate } from '../billing/gate';
import type { Tool } from '../catalogue/catalogue';
import type { Failure } from '../engine/errors';
import { askServerAfresh, obstacleTo, useServer, type Capabilities } from './capabilities';
import { locationFor, type Needs } from './needs';
import { t } from './strings';

/** What pressing Run would do with the files. */
export interface Prospect {
  location: Tool['location'];
  /** False until the page can say what an upload entails, and while one would be in vain. */
  isClear: boolean;
  retentionSeconds?: number;
  /** The model that would be sent the text. */
  model?: Capabilities['facilities'][string];
  obstacle?: Failure;
  gate?: Gate;
}

export const ON_DEVICE: Prospect = { location: 'device', isClear: true };

export function useProspect(needs: Needs, files: readonly File[], tasks = 1): Prospect {
  const { isSignedIn, profile, usage } = useSession();
  const isSpent = useAllowanceIsSpent();
  const { capabilities, failure } = useServer();
  const location = locationFor(needs);
  if (location === 'device') {
    if (!isSpent) return ON_DEVICE;
    const message = t('gate.allowance', { tasks: offers().guestTasks });
    return { location, isClear: false, gate: { message, remedy: 'signUp' } };
  }
  if (!capabilities) return { location, isClear: false, obstacle: failure };
  const { retentionSeconds, facilities } = capabilities;
  const obstacle = obstacleTo(needs, files, capabilities);
  const asksModel = needs.facilities.includes('tagger') && facilities.tagger?.by === 'model';
  const model = asksModel ? facilities.tagger : undefined;
  const gate: Gate | undefined =
    isSignedIn || capabilities.guests
      ? gateOf(profile, usage, files, tasks)
      : { message: t('gate.signIn'), remedy: 'signIn' };
  return { location, isClear: !obstacle && !gate, retentionSeconds, model, obstacle, gate };
}

/** Once on a page. While its work stays on the device, the server is asked nothing. */
export function useAskingServer({ location }: Prospect): void {
  useEffect(() => {
    if (location === 'server') askServerAfresh();
  }, [location]);
  // The profile is read again whenever the user comes back from another tab, such as Checkout's.
  const profile = useSession((session) => session.profile);
  useEffect(() => {
    if (location === 'server') void loadUsage();
  }, [location, profile]);
}
