import { deviceLinks } from '@portal/shared-contracts/routes';
import { LinkButton } from '@portal/shared-ui/core';
import { Page } from '@portal/shared-ui/page';
import { CircleArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeviceList } from './DeviceList';
import { useT } from './locales';
import { ReissueTokensButton } from './ReissueTokensButton';

export default function DevicesPage(): ReactNode {
  const t = useT();
  return (
    <Page
      title={t('devices.title')}
      description={t('devices.description')}
      actions={
        <>
          <ReissueTokensButton />
          <LinkButton to={deviceLinks.upgrades()} icon={<CircleArrowUp />}>
            {t('devices.upgrade.title')}
          </LinkButton>
        </>
      }
    >
      <DeviceList emptyHint={t('devices.empty-all')} />
    </Page>
  );
}
