import { RENEWAL_PRESETS } from '@portal/shared-contracts/renewals';
import type { RenewalPeriod } from '@portal/shared-contracts/renewals';
import { useSearchParams } from '@portal/shared-ui/core';

/** The period lives in the URL, beside the list's own state. */
export function usePeriod(): [RenewalPeriod, (period: RenewalPeriod) => void] {
  const [parameters, setParameters] = useSearchParams();
  const [from, through] = parameters.getAll('range');
  const period = RENEWAL_PRESETS.find((preset) => preset === parameters.get('period'));

  function change(chosen: RenewalPeriod): void {
    const next = new URLSearchParams(parameters);
    for (const name of ['period', 'range', 'page']) next.delete(name);
    if (chosen.period) next.set('period', chosen.period);
    for (const day of chosen.range ?? []) next.append('range', day);
    setParameters(next);
  }

  return [from && through ? { range: [from, through] } : { period }, change];
}
