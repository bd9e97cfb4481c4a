import type { CustomerDetail } from '@portal/shared-contracts/customers';
import { useParams } from '@portal/shared-ui/core';
import { Loaded, useRead } from '@portal/shared-ui/page';
import { Fragment } from 'react';
import type { ReactNode } from 'react';

export interface CustomerProps {
  customer: CustomerDetail;
}

/** The customer whom the address names, kept up to date. */
export function LoadedCustomer({
  children,
}: {
  children: (customer: CustomerDetail) => ReactNode;
}): ReactNode {
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/customers/{id}',
    { params: { id } },
    { live: ['customers', 'devices', 'alerts'] },
  );
  return (
    <Loaded read={read} isPage>
      {(customer) => <Fragment key={customer.id}>{children(customer)}</Fragment>}
    </Loaded>
  );
}
