import { revenueLinks } from '@portal/shared-contracts/routes';
import { Alert, Link, useLocation } from '@portal/shared-ui/core';
import { Badge, Page } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../locales';
import { takesSignups, usePaymentAccount } from './use-payment-account';

/** A page that says when payments are only tests, and when customers can't subscribe. */
export function RevenuePage({ children, ...page }: ComponentProps<typeof Page>): ReactNode {
  const t = useT();
  const account = usePaymentAccount().data;
  const isSettings = useLocation().pathname === revenueLinks.revenueSettings();
  const hasStopped = Boolean(account?.enabled_at);

  return (
    <Page
      {...page}
      badge={account?.payments === 'test' && <Badge tone="warn">{t('test-payments')}</Badge>}
    >
      {account && !takesSignups(account) && (hasStopped || !isSettings) && (
        <Alert
          showIcon
          type={hasStopped ? 'warning' : 'info'}
          title={
            <>
              {t(hasStopped ? 'setup.stopped' : 'setup.needed')}{' '}
              {!isSettings && (
                <Link to={revenueLinks.revenueSettings()}>{t('settings.title')}</Link>
              )}
            </>
          }
        />
      )}
      {children}
    </Page>
  );
}
