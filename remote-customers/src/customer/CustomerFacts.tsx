import { PRIORITY_LABELS } from '@portal/shared-contracts/customers';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { ContactLinks, Details, orEmpty, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { addressOf } from './address';
import { OnlineCount, OpenAlerts } from './figures';
import type { CustomerProps } from './LoadedCustomer';
import { Notes } from './Notes';
import { TechniciansButton } from './TechniciansButton';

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
  const technicians = (
    <TwoLines
      detail={
        <TechniciansButton
          type="link"
          size="small"
          style={{ paddingInline: 0 }}
          customers={[customer]}
        />
      }
    >
      {orEmpty(customer.technicians.map(({ name }) => name).join(', '))}
    </TwoLines>
  );
  const openAlerts = <OpenAlerts customer={customer} />;

  return (
    <Details
      items={[
        [t('customer.contact'), contact],
        [t('site.address'), addressOf(customer)],
        [t('customer.cameras'), cameraCount],
        [t('customer.open-alerts'), openAlerts],
        [t('customer.technicians'), technicians],
        [t('customer.added'), format.date(customer.created_at)],
        [t('account.priority'), priorities.of(customer.priority)],
        [t('reports.label'), t(customer.monthly_report ? 'reports.on' : 'reports.off')],
        [t('account.number'), customer.account_number],
        [t('site.notes'), customer.notes && <Notes>{customer.notes}</Notes>],
      ]}
    />
  );
}
