import { ALERT_FIRST_PAGE, ALERT_PAGE_SIZE } from '@portal/shared-contracts/alerts';
import { alertLinks } from '@portal/shared-contracts/routes';
import { useFormat, useParams } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Details, Loaded, Page, Section, useRead } from '@portal/shared-ui/page';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AlertActions } from '../actions/AlertActions';
import { Timeline } from '../alert-detail/Timeline';
import { useColumns } from '../alert-list/use-columns';
import { useFilters } from '../alert-list/use-filters';
import { useT } from '../locales';
import { SeverityBadge, StateBadge } from '../parts/alert-values';
import { AcknowledgeIncident } from './AcknowledgeIncident';
import { incidentState } from './incident-state';

export default function IncidentPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const columns = useColumns();
  const filters = useFilters();
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/alert_incidents/{id}',
    { params: { id } },
    { live: ['alerts', 'deliveries'] },
  );

  return (
    <Loaded read={read} isPage>
      {(incident) => (
        <Page
          title={t('incident.name', { count: incident.sites })}
          description={t('incident.description')}
          badge={<StateBadge state={incidentState(incident)} />}
          back={{ to: alertLinks.alerts(), label: t('list.title') }}
          actions={<AcknowledgeIncident incident={incident} />}
        >
          <Section title={t('detail.summary')}>
            <Details
              items={[
                [t('alert.severity'), <SeverityBadge severity={incident.severity} />],
                [t('alert.time'), format.dateTime(incident.opened_at)],
                [t('incident.sites-down'), format.number(incident.sites_down)],
                [t('incident.customers'), format.number(incident.customers)],
              ]}
            />
          </Section>
          <DataList
            editGate="handleAlerts"
            operation="GET /cf/v1/dealer-management/alerts"
            label={t('tab.alerts')}
            searchLabel={t('list.search')}
            fixedQuery={{ alertIncidentId: id }}
            defaultSort="-severity"
            pageSize={ALERT_PAGE_SIZE}
            firstPage={ALERT_FIRST_PAGE}
            live={['alerts']}
            steady
            filters={filters}
            columns={columns}
            bulkActions={(selected, clear) => <AlertActions alerts={selected} onDone={clear} />}
            empty={{ icon: <ShieldCheck />, title: t('list.empty') }}
          />
          <Section title={t('detail.timeline')}>
            <Timeline began={incident.opened_at} deliveries={incident.deliveries} />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
