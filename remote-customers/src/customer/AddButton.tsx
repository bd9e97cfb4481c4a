import { Button } from '@portal/shared-ui/core';
import { Gated } from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './AddButton.module.css';

/** Above a list in a `Stack`, at its far end. */
export function AddButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Gated gate="editCustomers">
      <Button className={styles.add} type="primary" icon={<Plus />} onClick={onClick}>
        {label}
      </Button>
    </Gated>
  );
}
