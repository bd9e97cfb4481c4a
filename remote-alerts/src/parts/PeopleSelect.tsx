import type { RowOf } from '@portal/shared-contracts/api';
import { RecordSelect } from '@portal/shared-ui/fields';
import type { ComponentProps, ReactNode } from 'react';

const USERS = 'GET /cf/v1/dealer-management/technicians';

type PeopleSelectProps = Omit<
  ComponentProps<typeof RecordSelect<typeof USERS>>,
  'operation' | 'labelOf'
>;

export function PeopleSelect(props: PeopleSelectProps): ReactNode {
  return (
    <RecordSelect
      {...props}
      operation={USERS}
      query={{ status: 'active', passes: 'handleAlerts' }}
      labelOf={(user: RowOf<typeof USERS>) => `${user.first_name} ${user.last_name}`}
    />
  );
}
