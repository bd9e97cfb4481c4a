import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { useFormat } from '@portal/shared-ui/core';

/** How the report writes a share and a length of time. An unknown one gives nothing. */
export function useFigures() {
  const format = useFormat();
  return {
    percent: (uptime: number | null) => uptime !== null && format.percent(uptime),
    time: (seconds: number | null) =>
      seconds !== null && format.duration(Math.max(1, Math.round(seconds / 60)) * MINUTE_MS),
  };
}
