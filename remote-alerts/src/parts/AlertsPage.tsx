import { alertLinks } from '@portal/shared-contracts/routes';
import { useCan } from '@portal/shared-ui/core';
import { Page, TabLinks } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface AlertsPageProps {
  description: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** The heading and tabs that the area's pages share. */
export function AlertsPage({ children, ...props }: AlertsPageProps): ReactNode {
  const t = useT();
  const rulesTab = useCan('alertRules')
    ? [{ to: alertLinks.alertRules(), label: t('tab.rules') }]
    : [];
  const mailTab = useCan('handleAlerts')
    ? [{ to: alertLinks.alertMail(), label: t('tab.mail') }]
    : [];
  return (
    <Page title={t('list.title')} {...props}>
      <TabLinks
        label={t('list.title')}
        tabs={[
          { to: alertLinks.alerts(), label: t('tab.alerts') },
          ...rulesTab,
          { to: alertLinks.rotas(), label: t('tab.rotas') },
          { to: alertLinks.maintenanceWindows(), label: t('tab.maintenance') },
          { to: alertLinks.healthReport(), label: t('tab.reports') },
          ...mailTab,
        ]}
      />
      {children}
    </Page>
  );
}
