import { formatTimeZone } from '@portal/shared-contracts/rules';
import { useRead } from '@portal/shared-ui/page';

/** Undefined until they have been read. */
export function useTimeZoneOptions(): { value: string; label: string }[] | undefined {
  return useRead('GET /api/v1/web/meta/get_timezones', {}).data?.map(([name, offset]) => ({
    value: name,
    label: `${formatTimeZone(name)} (${offset})`,
  }));
}
