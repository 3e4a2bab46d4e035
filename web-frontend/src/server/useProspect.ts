import { useEffect } from 'react';
import type { Tool } from '../catalogue/catalogue';
import type { Failure } from '../engine/errors';
import { askServerAfresh, obstacleTo, useServer, type Capabilities } from './capabilities';
import { locationFor, type Needs } from './needs';

/** What pressing Run would do with the files. */
export interface Prospect {
  location: Tool['location'];
  /** False until the page can say what an upload entails, and while one would be in vain. */
  isClear: boolean;
  retentionSeconds?: number;
  /** The model that would be sent the text. */
  model?: Capabilities['facilities'][string];
  obstacle?: Failure;
}

export const ON_DEVICE: Prospect = { location: 'device', isClear: true };

export function useProspect(needs: Needs, files: readonly File[]): Prospect {
  const { capabilities, failure } = useServer();
  const location = locationFor(needs);
  if (location === 'device') return ON_DEVICE;
  if (!capabilities) return { location, isClear: false, obstacle: failure };
  const { retentionSeconds, facilities } = capabilities;
  const obstacle = obstacleTo(needs, files, capabilities);
  const asksModel = needs.facilities.includes('tagger') && facilities.tagger?.by === 'model';
  const model = asksModel ? facilities.tagger : undefined;
  return { location, isClear: !obstacle, retentionSeconds, model, obstacle };
}

/** Once on a page. While its work stays on the device, the server is asked nothing. */
export function useAskingServer({ location }: Prospect): void {
  useEffect(() => {
    if (location === 'server') askServerAfresh();
  }, [location]);
}
