import { ALERT_NAME_LABELS, alertName } from '@portal/shared-contracts/alerts';
import { alertLinks } from '@portal/shared-contracts/routes';
import { Alert as Notice, LinkButton, useLabels, useParams } from '@portal/shared-ui/core';
import { Columns, Gated, Loaded, Page, Section, Stack, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { AlertActions } from '../actions/AlertActions';
import { useT } from '../locales';
import { StateBadge } from '../parts/alert-values';
import { AlertWork } from '../work-orders/AlertWork';
import { Advice } from './Advice';
import { Contacts, NestedDevices, Summary } from './sections';
import { Timeline } from './Timeline';

export default function AlertPage(): ReactNode {
  const t = useT();
  const names = useLabels(ALERT_NAME_LABELS);
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/alerts/{id}',
    { params: { id } },
    { live: ['alerts', 'devices', 'deliveries'] },
  );

  return (
    <Loaded read={read} isPage>
      {(alert) => (
        <Page
          title={names.of(alertName(alert.type, alert.device.kind))}
          description={[alert.device.name, alert.site.name, alert.customer.name].join(' · ')}
          badge={<StateBadge state={alert.state} />}
          back={{ to: alertLinks.alerts(), label: t('list.title') }}
          actions={
            <Gated gate="handleAlerts">
              <AlertActions alerts={[alert]} />
            </Gated>
          }
        >
          {alert.state === 'recovering' && (
            <Notice type="success" showIcon title={t('detail.recovering')} />
          )}
          {alert.incident && (
            <Notice
              type="info"
              showIcon
              title={t('incident.part-of', { count: alert.incident.sites })}
              action={
                <LinkButton to={alertLinks.alertIncident(alert.incident.id)}>
                  {t('incident.open')}
                </LinkButton>
              }
            />
          )}
          <Advice alert={alert} />
          <Summary alert={alert} />
          <AlertWork alertId={alert.id} />
          <Columns>
            <Stack>
              <Contacts alert={alert} />
              <Section title={t('detail.timeline')}>
                <Timeline
                  began={alert.opened_at}
                  events={alert.timeline}
                  deliveries={alert.deliveries}
                />
              </Section>
            </Stack>
            {alert.nested.length > 0 && <NestedDevices devices={alert.nested} />}
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
