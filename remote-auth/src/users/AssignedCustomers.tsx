import type { Member } from '@portal/shared-contracts/team';
import { ActionButton, Muted, orEmpty, TwoLines, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './users.module.css';
import { useWording } from './wording';

export function AssignedCustomers({ member }: { member: Member }): ReactNode {
  const w = useWording();
  const write = useWrite();
  const { id, role, customers, all_customers: hasAll } = member;
  if (role !== 'dealer_technician') return <Muted>{w('all-customers')}</Muted>;
  const toggle = (
    <ActionButton
      type="link"
      size="small"
      className={styles.toggle}
      action={() =>
        write('PUT /cf/v1/dealer-management/technicians/{id}/all_customers', {
          params: { id },
          body: { enabled: !hasAll },
        })
      }
    >
      {w(hasAll ? 'stop-adding' : 'give-all')}
    </ActionButton>
  );
  if (hasAll) return <TwoLines detail={toggle}>{w('all-customers')}</TwoLines>;
  const [first, ...others] = customers;

  return (
    <div>
      {orEmpty(first?.name)}
      {others.length > 0 && (
        <details className={styles.more}>
          <summary>{w('more', { count: others.length })}</summary>
          {others.map(({ id, name }) => (
            <div key={id}>{name}</div>
          ))}
          {toggle}
        </details>
      )}
      {others.length === 0 && <div>{toggle}</div>}
    </div>
  );
}
