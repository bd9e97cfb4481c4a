import { formatTimeZone } from '@portal/shared-contracts/rules';
import { onDemand, useLanguage } from '@portal/shared-ui/core';
import { DialogButton, Loaded, Section, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const DigestDialog = onDemand(() => import('./DigestDialog'));

export function DigestSection(): ReactNode {
  const t = useT();
  const list = new Intl.ListFormat(useLanguage());
  return (
    <Loaded read={useRead('GET /cf/v1/dealer-management/alert_digest', {})}>
      {(digest) => (
        <Section
          title={t('digest.title')}
          description={t('digest.description')}
          actions={
            <DialogButton dialog={(close) => <DigestDialog digest={digest} onClose={close} />}>
              {t('digest.change')}
            </DialogButton>
          }
        >
          {digest.enabled
            ? t('digest.summary', {
                time: digest.send_time,
                zone: formatTimeZone(digest.timezone),
                people: list.format(digest.named.map(({ name }) => name)) || t('digest.admins'),
              })
            : t('digest.off')}
        </Section>
      )}
    </Loaded>
  );
}
