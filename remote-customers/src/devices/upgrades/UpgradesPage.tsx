import { UPGRADE_STATE_LABELS } from '@portal/shared-contracts/devices';
import type { Server } from '@portal/shared-contracts/devices';
import { deviceLinks } from '@portal/shared-contracts/routes';
import { SERVER_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { Button, onDemand, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList, placeFilters } from '@portal/shared-ui/list';
import { FirstCustomerButton, Page, TwoLines } from '@portal/shared-ui/page';
import { CircleArrowUp } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Code, DeviceLink, SiteLink, StatusBadge } from '../parts';
import { canUpgrade, UpgradeStatus } from './UpgradeStatus';

const UpgradeDialog = onDemand(() => import('./UpgradeDialog'));

export default function UpgradesPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const states = useLabels(UPGRADE_STATE_LABELS);
  const [chosen, setChosen] = useState<{ servers: Server[]; onStarted?: () => void }>();

  return (
    <Page
      title={t('devices.upgrade.title')}
      description={t('devices.upgrade.description')}
      back={{ to: deviceLinks.devices(), label: t('devices.title') }}
    >
      <DataList
        editGate="editDevices"
        operation="GET /cf/v1/dealer-management/servers"
        label={t('devices.upgrade.title')}
        searchLabel={t('devices.upgrade.search')}
        defaultSort="site_name"
        pageSize={SERVER_PAGE_SIZE}
        live={['devices', 'customers']}
        filters={[
          {
            kind: 'choice',
            name: 'state',
            label: t('devices.upgrade.state'),
            options: states.options,
          },
          ...placeFilters({ customer: t('devices.customer'), site: t('devices.site') }),
        ]}
        columns={[
          {
            title: t('devices.site'),
            truncate: true,
            width: 130,
            sort: 'site_name',
            render: ({ site, customer }) => (
              <TwoLines detail={customer.name}>
                <SiteLink site={site} />
              </TwoLines>
            ),
          },
          {
            title: t('devices.upgrade.server'),
            summary: true,
            sort: 'name',
            render: (server) => (
              <TwoLines detail={<Code>{server.serial}</Code>}>
                <DeviceLink device={server} />
              </TwoLines>
            ),
          },
          { title: t('devices.status'), render: (server) => <StatusBadge device={server} /> },
          {
            title: t('devices.upgrade.cameras'),
            render: ({ cameras }) => format.number(cameras),
          },
          {
            title: t('devices.firmware'),
            noWrap: true,
            render: ({ state, firmware, latest_firmware: latest }) =>
              state === 'available' || state === 'upgrading' ? `${firmware} → ${latest}` : firmware,
          },
          {
            title: t('devices.upgrade.state'),
            main: true,
            render: (server) => <UpgradeStatus server={server} />,
          },
          {
            title: t('ui.actions'),
            actions: true,
            render: (server) =>
              server.state === 'available' && (
                <Button
                  type="link"
                  size="small"
                  disabled={!canUpgrade(server)}
                  onClick={() => setChosen({ servers: [server] })}
                >
                  {t('devices.upgrade.start')}
                </Button>
              ),
          },
        ]}
        bulkActions={(servers, clear) => (
          <Button
            type="primary"
            disabled={!servers.some(canUpgrade)}
            onClick={() => setChosen({ servers, onStarted: clear })}
          >
            {t('devices.upgrade.selected')}
          </Button>
        )}
        empty={{
          icon: <CircleArrowUp />,
          title: t('devices.upgrade.empty'),
          description: t('devices.upgrade.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
      {chosen && <UpgradeDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
