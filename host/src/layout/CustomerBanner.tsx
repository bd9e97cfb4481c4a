import { customerLinks } from '@portal/shared-contracts/routes';
import { DAY_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { Alert, useHost } from '@portal/shared-ui/core';
import { ActionButton, Countdown, useRead } from '@portal/shared-ui/page';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../locales';

interface CustomerBannerProps {
  id: string;
  isInside: boolean;
  onDismiss: () => void;
}

export default function CustomerBanner({
  id,
  isInside,
  onDismiss,
}: CustomerBannerProps): ReactNode {
  const t = useT();
  const { session } = useHost();
  // When access ends, this is read again; its 401 then returns an idle tab to the dealer's session.
  const { data: customer, refetch } = useRead(
    'GET /cf/v1/dealer-management/customers/{id}',
    { params: { id } },
    { live: ['customers'] },
  );
  const name = customer?.name ?? '…';
  const until = customer?.full_access.expires_at;

  useEffect(() => {
    const wait = Date.parse(until ?? '') - Date.now();
    // This fires before the gateway's event arrives. setTimeout overflows on long delays.
    if (!(wait > 0 && wait < DAY_MS)) return undefined;
    const timer = setTimeout(() => void refetch(), wait + SECOND_MS);
    return () => clearTimeout(timer);
  }, [until, refetch]);

  if (!isInside) {
    const hasExpired = customer?.full_access.state === 'expired';
    return (
      <Alert
        banner
        type="warning"
        closable={{ 'aria-label': t('ui.close'), closeIcon: true, onClose: onDismiss }}
        title={
          <>
            {t(hasExpired ? 'entered.expired' : 'entered.ended', { name })}{' '}
            <Link to={customerLinks.customer(id, 'access')}>{t('entered.review')}</Link>
          </>
        }
      />
    );
  }
  return (
    <Alert
      key="inside"
      banner
      role="note"
      type="success"
      title={
        <>
          <strong>{t('entered.inside', { name })}</strong>{' '}
          {until && (
            <>
              {t('entered.time-left')} <Countdown until={until} />
            </>
          )}
        </>
      }
      action={
        <ActionButton size="small" action={() => session.leaveCustomer().then(onDismiss)}>
          {t('entered.leave')}
        </ActionButton>
      }
    />
  );
}
