import { licenseLinks } from '@portal/shared-contracts/routes';
import { Page, TabLinks } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { RedeemButton } from '../redeem/RedeemButton';

export function HistoryPage({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <Page
      title={t('history.title')}
      description={t('history.description')}
      actions={<RedeemButton />}
    >
      <TabLinks
        label={t('history.title')}
        tabs={[
          { to: licenseLinks.redeemedKeys(), label: t('history.keys') },
          { to: licenseLinks.orders(), label: t('history.orders') },
        ]}
      />
      {children}
    </Page>
  );
}
