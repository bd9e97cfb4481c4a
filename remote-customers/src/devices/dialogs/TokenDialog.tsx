import { Button, useAccount } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { Muted, Stack } from '@portal/shared-ui/page';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { downloadTokens } from '../download-tokens';
import type { IssuedToken } from '../download-tokens';
import { useT } from '../locales';
import { useCopy } from '../use-copy';

export default function TokenDialog({
  tokens,
  onClose,
}: {
  tokens: IssuedToken[];
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const copy = useCopy();
  const isDemo = useAccount()?.organization.demo;
  const single = tokens.length === 1 ? tokens[0] : undefined;

  return (
    <Dialog
      title={t('devices.token.title')}
      onClose={onClose}
      footer={
        <div className={styles.toolbar}>
          {single ? (
            <Button icon={<Copy />} onClick={() => void copy(single.token)}>
              {t('devices.token.copy')}
            </Button>
          ) : (
            <Button icon={<Download />} onClick={() => downloadTokens(tokens)}>
              {t('devices.token.download')}
            </Button>
          )}
          <Button type="primary" onClick={onClose}>
            {t('devices.token.done')}
          </Button>
        </div>
      }
    >
      <Stack>
        <p>
          {single ? t('devices.token.hint') : t('devices.token.many', { count: tokens.length })}
        </p>
        {single && <code className={styles.token}>{single.token}</code>}
        {isDemo && <Muted>{t('devices.token.demo')}</Muted>}
      </Stack>
    </Dialog>
  );
}
