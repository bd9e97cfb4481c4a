import { useFormat } from '@portal/shared-ui/core';
import { Badge, Muted, Row } from '@portal/shared-ui/page';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCustomer } from '../customer/use-customer';
import { useT } from '../locales';
import { ConsentButton, RequestButtons } from './request-buttons';

/** Says why the buttons that change a device are disabled, and asks the customer for access. */
export function AccessNote({ customerId }: { customerId: string }): ReactNode {
  const t = useT();
  const format = useFormat();
  const customer = useCustomer(customerId);
  if (!customer || customer.access === 'full') return null;

  const { email, full_access } = customer;
  const isRestricted = customer.access === 'restricted';
  const isActive = customer.stage === 'complete';
  const requestedAt = full_access.requested_at;
  return (
    <Row>
      <Muted>
        <Lock /> {t(isRestricted ? 'devices.restricted' : 'devices.needs-full')}{' '}
        {!isActive && t('access.after-activation')}
        {requestedAt && t('access.requested-text', { email, time: format.dateTime(requestedAt) })}
      </Muted>
      {requestedAt && <Badge tone="warn">{t('customer.request-pending')}</Badge>}
      {isActive && (
        <Row>
          {isRestricted && <ConsentButton customer={customer} />}
          <RequestButtons customer={customer}>{t('access.request-short')}</RequestButtons>
        </Row>
      )}
    </Row>
  );
}

/** Beside a disabled button that is far from the page's note. */
export function RequestAccess({ customerId }: { customerId: string }): ReactNode {
  const t = useT();
  const customer = useCustomer(customerId);
  if (customer?.stage !== 'complete' || customer.access === 'full') return null;
  if (customer.full_access.requested_at)
    return <Badge tone="warn">{t('customer.request-pending')}</Badge>;
  return (
    <RequestButtons customer={customer} type="link">
      {t('access.request-short')}
    </RequestButtons>
  );
}
