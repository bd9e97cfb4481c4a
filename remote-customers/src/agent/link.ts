import { deviceLinks } from '@portal/shared-contracts/routes';

export const AGENT_CAMERAS_TAB = 'sources';

export const agentCamerasLink = (id: string): string =>
  `${deviceLinks.device(id)}/${AGENT_CAMERAS_TAB}`;
