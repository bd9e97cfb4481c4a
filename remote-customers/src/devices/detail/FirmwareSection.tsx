import { Button, onDemand } from '@portal/shared-ui/core';
import { Details, Gated, Loaded, Section, useRead } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { canUpgrade, UpgradeStatus } from '../upgrades/UpgradeStatus';

const UpgradeDialog = onDemand(() => import('../upgrades/UpgradeDialog'));

export function FirmwareSection({ id }: { id: string }): ReactNode {
  const t = useT();
  const [isConfirming, setIsConfirming] = useState(false);
  const read = useRead(
    'GET /cf/v1/dealer-management/servers',
    { query: { id } },
    { live: ['devices'] },
  );
  const server = read.data?.results[0];

  return (
    <Section
      title={t('devices.firmware')}
      actions={
        server?.state === 'available' && (
          <Gated gate="editDevices">
            <Button disabled={!canUpgrade(server)} onClick={() => setIsConfirming(true)}>
              {t('devices.upgrade.start')}
            </Button>
          </Gated>
        )
      }
    >
      <Loaded read={read}>
        {() =>
          server && (
            <>
              <Details
                items={[
                  [t('devices.upgrade.installed'), server.firmware],
                  [t('devices.upgrade.latest'), server.latest_firmware],
                ]}
              />
              <UpgradeStatus server={server} />
            </>
          )
        }
      </Loaded>
      {server && isConfirming && (
        <UpgradeDialog servers={[server]} onClose={() => setIsConfirming(false)} />
      )}
    </Section>
  );
}
