import type { ReactNode } from 'react';
import { CustomerDevices } from '../devices/CustomerDevices';
import type { CustomerProps } from './LoadedCustomer';

export default function DevicesTab({ customer }: CustomerProps): ReactNode {
  return <CustomerDevices customerId={customer.id} />;
}
