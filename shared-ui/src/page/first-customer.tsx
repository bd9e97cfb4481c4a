import { words } from '@portal/shared-contracts/i18n';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '../core/host-context';
import { useLanguage, useText } from '../core/i18n/use-text';
import { LinkButton } from '../core/LinkButton';
import styles from './first-customer.module.css';
import { useRead } from './operations';

/** Not in the shared catalogue, which the sign-in page loads. */
const IMPORT_CUSTOMERS = words('Import your customers', '导入您的客户');

function useHasNoCustomers(): boolean {
  const read = useRead('GET /cf/v1/dealer-management/customers', { query: { limit: 1 } });
  return read.data?.total === 0;
}

/** The action of an empty state that only a customer can fill. It is gone once there is one. */
export function FirstCustomerButton(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const isAdmin = useCan('admin');
  const canAdd = useCan('addCustomers');
  return (
    useHasNoCustomers() &&
    canAdd && (
      <div className={styles.actions}>
        <LinkButton type="primary" icon={<Plus />} to={customerLinks.newCustomer()}>
          {t('ui.first-customer')}
        </LinkButton>
        {isAdmin && (
          <LinkButton icon={<Upload />} to={customerLinks.importCustomers()}>
            {IMPORT_CUSTOMERS[language]}
          </LinkButton>
        )}
      </div>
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
