import type { Account } from '@portal/shared-contracts/host';
import { Alert, useFormat } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';

/** It can't be closed: staff must always see whose data this is. */
export function SupportBanner({
  account: { profile, organization },
}: {
  account: Account;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  if (!profile.support_session) return null;
  const { staff_name, expires_at } = profile.support_session;
  return (
    <Alert
      banner
      role="note"
      type="warning"
      title={t('layout.support-session', {
        staff: staff_name,
        dealer: organization.name,
        until: format.timeIn(expires_at, profile.timezone),
      })}
    />
  );
}
