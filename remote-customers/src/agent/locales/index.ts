import type { AgentKey, DevicesKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';

export const useT = useText<AgentKey | DevicesKey>;
