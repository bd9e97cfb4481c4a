import { PRIORITY_LABELS } from '@portal/shared-contracts/customers';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { ContactLinks, Details, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { addressOf } from './address';
import { OnlineCount, OpenAlerts } from './figures';
import type { CustomerProps } from './LoadedCustomer';
import { Notes } from './Notes';

export function CustomerFacts({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const priorities = useLabels(PRIORITY_LABELS);
  const format = useFormat();
  const { email, phone, cameras, cameras_online } = customer;
  const contact = (
    <TwoLines detail={<ContactLinks email={email} phone={phone} />}>
      {customer.contact_name}
    </TwoLines>
  );
  const cameraCount = <OnlineCount total={cameras} online={cameras_online} />;
  const openAlerts = <OpenAlerts customer={customer} />;

  return (
    <Details
      items={[
        [t('customer.contact'), contact],
        [t('site.address'), addressOf(customer)],
        [t('customer.cameras'), cameraCount],
        [t('customer.open-alerts'), openAlerts],
        [t('customer.technicians'), customer.technicians.map(({ name }) => name).join(', ')],
        [t('customer.added'), format.date(customer.created_at)],
        [t('account.priority'), priorities.of(customer.priority)],
        [t('account.number'), customer.account_number],
        [t('site.notes'), customer.notes && <Notes>{customer.notes}</Notes>],
      ]}
    />
  );
}
