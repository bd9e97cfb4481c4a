import type { Member } from '@portal/shared-contracts/team';
import { Muted, orEmpty } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './users.module.css';

export function AssignedCustomers({ member: { role, customers } }: { member: Member }): ReactNode {
  const t = useT();
  if (role === 'dealer_admin') return <Muted>{t('users.all-customers')}</Muted>;
  const [first, ...others] = customers;

  return (
    <div>
      {orEmpty(first?.name)}
      {others.length > 0 && (
        <details className={styles.more}>
          <summary>{t('users.more', { count: others.length })}</summary>
          {others.map(({ id, name }) => (
            <div key={id}>{name}</div>
          ))}
        </details>
      )}
    </div>
  );
}
