import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { useHost } from '@portal/shared-ui/core';

export function useSnapshotUrl({ id, snapshot_at: at }: DeviceDetail): string | undefined {
  const { api } = useHost();
  if (!at) return undefined;
  return api.url('GET /cf/v1/dealer-management/devices/{id}/snapshot', {
    params: { id },
    query: { at },
  });
}
