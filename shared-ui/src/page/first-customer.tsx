import { customerLinks } from '@portal/shared-contracts/routes';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../core/i18n/use-text';
import { LinkButton } from '../core/LinkButton';
import styles from './first-customer.module.css';
import { useRead } from './operations';

function useHasNoCustomers(): boolean {
  const read = useRead('GET /cf/v1/dealer-management/customers', { query: { limit: 1 } });
  return read.data?.total === 0;
}

/** The action of an empty state that only a customer can fill. It is gone once there is one. */
export function FirstCustomerButton(): ReactNode {
  const t = useText();
  return (
    useHasNoCustomers() && (
      <LinkButton type="primary" icon={<Plus />} to={customerLinks.newCustomer()}>
        {t('ui.first-customer')}
      </LinkButton>
    )
  );
}

/** The same for a screen that has no empty state. The text says why a customer comes first. */
export function FirstCustomerNotice({ text }: { text: string }): ReactNode {
  return (
    useHasNoCustomers() && (
      <div role="note" className={styles.notice}>
        <p>{text}</p>
        <FirstCustomerButton />
      </div>
    )
  );
}
