import { Badge, Columns, Row, Section, Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { useT } from '../locales';
import { AccessLevels } from './AccessLevels';
import { FullAccess } from './FullAccess';
import { ConsentButton } from './request-buttons';

function Monitoring({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const title = t('access.monitoring');

  if (customer.stage !== 'complete')
    return (
      <Section title={title} actions={<Badge>{t('access.consent-not-asked')}</Badge>}>
        <p>{t('access.consent-at-activation')}</p>
      </Section>
    );
  if (customer.monitoring_consent)
    return (
      <Section title={title} actions={<Badge tone="good">{t('access.consent-given')}</Badge>}>
        <p>{t('access.consent')}</p>
      </Section>
    );
  return (
    <Section title={title} actions={<Badge tone="warn">{t('access.consent-missing')}</Badge>}>
      <p>{t(customer.access === 'full' ? 'access.no-consent-yet-full' : 'access.no-consent')}</p>
      <Row>
        <ConsentButton customer={customer} />
      </Row>
    </Section>
  );
}

export default function AccessTab({ customer }: CustomerProps): ReactNode {
  return (
    <Stack>
      <Columns>
        <FullAccess customer={customer} />
        <Monitoring customer={customer} />
      </Columns>
      <AccessLevels current={customer.access} />
    </Stack>
  );
}
