import type { Customer } from '@portal/shared-contracts/customers';
import { alertLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Badge, orEmpty } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

/** `online` is null under Restricted Access, and then only the total shows. */
export function OnlineCount({
  total,
  online,
}: {
  total: number;
  online: number | null;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  if (online === null || total === 0) return format.number(total);
  const text = t('customer.online-of', {
    online: format.number(online),
    total: format.number(total),
  });
  return online < total ? <Badge tone="bad">{text}</Badge> : text;
}

export function OpenAlerts({ customer: { id, open_alerts } }: { customer: Customer }): ReactNode {
  const format = useFormat();
  if (!open_alerts) return orEmpty(open_alerts);
  return (
    <Link to={alertLinks.alerts({ customerId: id, state: 'open' })}>
      <strong>{format.number(open_alerts)}</strong>
    </Link>
  );
}
