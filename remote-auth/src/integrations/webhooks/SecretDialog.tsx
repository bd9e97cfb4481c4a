import { Button } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { ActionButton, Row, Stack } from '@portal/shared-ui/page';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './webhooks.module.css';
import { useWording } from './wording';

interface SecretDialogProps {
  secret: string;
  /** For a secret that isn't a webhook's. */
  title?: string;
  hint?: string;
  onClose: () => void;
}

export function SecretDialog({ secret, title, hint, onClose }: SecretDialogProps): ReactNode {
  const w = useWording();
  return (
    <Dialog title={title ?? w('secret')} onClose={onClose}>
      <Stack>
        <span>{hint ?? w('secret-once')}</span>
        <pre className={styles.secret}>{secret}</pre>
        <Row>
          <ActionButton
            icon={<Copy />}
            action={() => navigator.clipboard.writeText(secret)}
            success={w('copied')}
          >
            {w('copy')}
          </ActionButton>
          <Button type="primary" onClick={onClose}>
            {w('done')}
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
