import { links } from '@portal/shared-contracts/routes';

export const AGENT_CAMERAS_TAB = 'sources';

export const agentCamerasLink = (id: string): string => `${links.device(id)}/${AGENT_CAMERAS_TAB}`;
