import { Button } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './security.module.css';
import { useWording } from './wording';

interface RecoveryCodesProps {
  codes: string[];
  onSaved: () => Promise<void> | void;
}

export function RecoveryCodes({ codes, onSaved }: RecoveryCodesProps): ReactNode {
  const w = useWording();
  const file = `data:text/plain,${encodeURIComponent(codes.join('\r\n'))}`;
  return (
    <div className={styles.flow}>
      <p>{w('recovery.intro')}</p>
      <ul className={styles.codes} aria-label={w('recovery.title')}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button icon={<Download />} href={file} download="kestrel-recovery-codes.txt">
        {w('recovery.download')}
      </Button>
      <Form onSubmit={async () => onSaved()}>
        <SubmitButton block>{w('recovery.saved')}</SubmitButton>
      </Form>
    </div>
  );
}
