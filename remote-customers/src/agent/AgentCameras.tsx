import type { AgentOverview } from '@portal/shared-contracts/agent';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { ActionButton, Loaded, Muted, Stack, useWrite } from '@portal/shared-ui/page';
import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../devices/devices.module.css';
import { isReachable } from '../devices/parts';
import { useT } from './locales';
import { SourcesForm } from './SourcesForm';
import { useSources } from './use-sources';

function Discovery({
  device,
  overview,
}: {
  device: DeviceDetail;
  overview: AgentOverview;
}): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  const { searching, searched_at: at } = overview;
  // Until its first report, an agent hasn't said whether it can search.
  if (device.status === 'waiting') return null;
  if (!device.capabilities.includes('discover')) return <Muted>{t('agent.discovery-off')}</Muted>;

  return (
    <div className={styles.toolbar}>
      <Muted>
        {searching
          ? t('agent.searching')
          : at && t('agent.searched', { time: format.dateTime(at) })}
      </Muted>
      <ActionButton
        icon={<Radar />}
        disabled={searching || device.access !== 'full' || !isReachable(device)}
        action={() =>
          write('POST /cf/v1/dealer-management/devices/{id}/discover', {
            params: { id: device.id },
          })
        }
      >
        {t('agent.search')}
      </ActionButton>
    </div>
  );
}

/** What a site agent has found or was given, and the way to add it. */
export function AgentCameras({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  return (
    <Loaded read={useSources(device.id)}>
      {(overview) => (
        <Stack>
          {device.status === 'offline' && (
            <Alert type="warning" showIcon title={t('agent.offline')} />
          )}
          <Discovery device={device} overview={overview} />
          <SourcesForm device={device} overview={overview} />
        </Stack>
      )}
    </Loaded>
  );
}
