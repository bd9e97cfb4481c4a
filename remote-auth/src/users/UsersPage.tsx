import type { Role } from '@portal/shared-contracts/access';
import type { UserStatus } from '@portal/shared-contracts/profile';
import { USER_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { ROLE_LABELS, USER_STATUS_LABELS } from '@portal/shared-contracts/team';
import { Button, onDemand, useAccount, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, ContactLinks, FirstCustomerNotice, Page, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { AssignedCustomers } from './AssignedCustomers';
import { MemberActions } from './MemberActions';
import { nameOf } from './name-of';
import { useWording } from './wording';

const AddUserDialog = onDemand(() => import('./AddUserDialog'));

const STATUS_TONES: Partial<Record<UserStatus, Tone>> = {
  active: 'good',
  invited: 'warn',
  suspended: 'bad',
  locked: 'bad',
};

export default function UsersPage(): ReactNode {
  const t = useT();
  const w = useWording();
  const format = useFormat();
  const roles = useLabels(ROLE_LABELS);
  const statuses = useLabels(USER_STATUS_LABELS);
  const ownId = useAccount()?.profile.id;
  const [addedRole, setAddedRole] = useState<Role>();

  return (
    <Page
      title={w('title')}
      description={w('description')}
      actions={
        <>
          <Button onClick={() => setAddedRole('dealer_read_only')}>{w('add-other')}</Button>
          <Button
            type="primary"
            icon={<UserPlus />}
            onClick={() => setAddedRole('dealer_technician')}
          >
            {w('add')}
          </Button>
        </>
      }
    >
      <FirstCustomerNotice text={w('customer-first')} />
      <DataList
        operation="GET /cf/v1/dealer-management/technicians"
        label={w('title')}
        searchLabel={w('search')}
        defaultSort="username"
        pageSize={USER_PAGE_SIZE}
        live={['account', 'customers']}
        filters={[
          { kind: 'choice', name: 'role', label: w('role'), options: roles.options },
          {
            kind: 'choice',
            name: 'status',
            label: w('status'),
            options: statuses.options.filter(({ value }) => value !== 'deleted'),
          },
          {
            kind: 'choice',
            name: 'secondFactor',
            label: w('second-factor'),
            options: [
              { value: 'on', label: w('has-factor') },
              { value: 'off', label: w('lacks-factor') },
            ],
          },
        ]}
        columns={[
          {
            title: w('name'),
            truncate: true,
            width: 150,
            sort: 'username',
            render: (member) => (
              <TwoLines detail={member.username !== member.email && member.username}>
                <strong>
                  {member.id === ownId ? w('you', { name: nameOf(member) }) : nameOf(member)}
                </strong>
              </TwoLines>
            ),
          },
          {
            title: t('person.email'),
            noWrap: true,
            summary: true,
            render: ({ email }) => <ContactLinks email={email} />,
          },
          {
            title: w('role'),
            noWrap: true,
            render: ({ role, has_second_factor: hasFactor }) => (
              <TwoLines detail={hasFactor && w('two-step')}>{roles.of(role)}</TwoLines>
            ),
          },
          {
            title: w('customers'),
            truncate: true,
            width: 110,
            render: (member) => <AssignedCustomers member={member} />,
          },
          {
            title: w('status'),
            main: true,
            render: ({ status }) => (
              <Badge tone={STATUS_TONES[status]}>{statuses.of(status)}</Badge>
            ),
          },
          {
            title: w('last-sign-in'),
            sort: 'last_sign_in_at',
            render: ({ last_sign_in_at: at }) => at && format.dateTime(at),
          },
          {
            title: t('ui.actions'),
            actions: true,
            render: (member) => <MemberActions member={member} />,
          },
        ]}
        empty={{ title: w('empty') }}
      />
      {addedRole && <AddUserDialog role={addedRole} onClose={() => setAddedRole(undefined)} />}
    </Page>
  );
}
