import type { Contact } from '@portal/shared-contracts/customers';
import { onDemand } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { ContactLinks, Stack, TwoLines, useWrite } from '@portal/shared-ui/page';
import { Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { AddButton } from '../customer/AddButton';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { RowActions } from '../customer/RowActions';
import { useT } from '../locales';

const ContactDialog = onDemand(() => import('./ContactDialog'));

export default function ContactsTab({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const [editing, setEditing] = useState<{ contact?: Contact }>();

  const actions = (contact: Contact): ReactNode => (
    <RowActions
      name={contact.name}
      onEdit={() => setEditing({ contact })}
      deletion={{
        label: t('contact.delete'),
        consequence: t('contact.delete-text', { name: contact.name }),
        action: () =>
          write('DELETE /cf/v1/dealer-management/contacts/{id}', { params: { id: contact.id } }),
      }}
    />
  );

  return (
    <Stack>
      <AddButton label={t('contact.add')} onClick={() => setEditing({})} />
      <DataList
        editGate="editCustomers"
        operation="GET /cf/v1/dealer-management/contacts"
        label={t('contact.title')}
        searchLabel={t('contact.search')}
        fixedQuery={{ customerId: customer.id }}
        defaultSort="name"
        live={['customers']}
        columns={[
          {
            title: t('contact.name'),
            sort: 'name',
            render: ({ name, job_title }) => (
              <TwoLines detail={job_title}>
                <strong>{name}</strong>
              </TwoLines>
            ),
          },
          {
            title: t('contact.reach'),
            summary: ({ email, phone }) => (
              <ContactLinks email={phone ? null : email} phone={phone} />
            ),
            render: ({ email, phone }) => <ContactLinks email={email} phone={phone} />,
          },
          {
            title: t('contact.manages'),
            render: ({ sites }) => sites.map(({ name }) => name).join(', '),
          },
          { title: t('ui.actions'), actions: true, render: actions },
        ]}
        empty={{ icon: <Users />, title: t('contact.empty'), description: t('contact.empty-hint') }}
      />
      {editing && (
        <ContactDialog
          customerId={customer.id}
          contact={editing.contact}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}
