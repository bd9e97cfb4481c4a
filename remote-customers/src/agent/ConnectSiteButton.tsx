import type { Site } from '@portal/shared-contracts/customers';
import { onDemand } from '@portal/shared-ui/core';
import { DialogButton, Gated } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from './locales';

const ConnectSiteDialog = onDemand(() => import('./ConnectSiteDialog'));

interface ConnectSiteButtonProps extends Pick<
  ComponentProps<typeof DialogButton>,
  'type' | 'size' | 'disabled'
> {
  site: Pick<Site, 'id' | 'name'>;
}

export function ConnectSiteButton({ site, ...button }: ConnectSiteButtonProps): ReactNode {
  const t = useT();
  return (
    <Gated gate="editDevices">
      <DialogButton
        {...button}
        dialog={(close) => <ConnectSiteDialog site={site} onClose={close} />}
      >
        {t('agent.connect')}
      </DialogButton>
    </Gated>
  );
}
