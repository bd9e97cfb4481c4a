import type { AgentOverview } from '@portal/shared-contracts/agent';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { useRead } from '@portal/shared-ui/page';
import type { Read } from '@portal/shared-ui/page';

const REFRESH_MS = 30 * SECOND_MS;

export function useSources(agentId: string): Read<AgentOverview> {
  return useRead(
    'GET /cf/v1/dealer-management/devices/{id}/sources',
    { params: { id: agentId } },
    { live: ['devices'], refetchIntervalMs: REFRESH_MS },
  );
}
