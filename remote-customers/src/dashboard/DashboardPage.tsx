import { customerLinks } from '@portal/shared-contracts/routes';
import { LinkButton } from '@portal/shared-ui/core';
import {
  Columns,
  EmptyState,
  FirstCustomerButton,
  Gated,
  Loaded,
  Page,
  Section,
  useRead,
} from '@portal/shared-ui/page';
import { Building2, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AttentionQueue } from './AttentionQueue';
import { FleetCounts } from './FleetCounts';
import { HealthChart } from './HealthChart';

export default function DashboardPage(): ReactNode {
  const t = useT();
  const read = useRead(
    'GET /cf/v1/dealer-management/dashboard',
    {},
    { live: ['customers', 'devices', 'alerts', 'licenses', 'revenue'] },
  );

  return (
    <Page
      title={t('dashboard.title')}
      description={t('dashboard.description')}
      actions={
        <Gated gate="addCustomers">
          <LinkButton type="primary" icon={<Plus />} to={customerLinks.newCustomer()}>
            {t('install.new')}
          </LinkButton>
        </Gated>
      }
    >
      <Loaded read={read}>
        {(dashboard) =>
          dashboard.customers.total === 0 ? (
            <Section>
              <EmptyState
                icon={<Building2 />}
                title={t('list.empty')}
                description={t('dashboard.empty-hint')}
                action={<FirstCustomerButton />}
              />
            </Section>
          ) : (
            <>
              <FleetCounts dashboard={dashboard} />
              <Columns minWidth={400}>
                <AttentionQueue items={dashboard.attention} />
                {/* The wrapper takes the queue's height, so that the chart's card keeps its own. */}
                <div>
                  <HealthChart days={dashboard.health} />
                </div>
              </Columns>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
