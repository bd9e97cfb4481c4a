import { Button, useAccount } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { Muted, Stack } from '@portal/shared-ui/page';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';
import { useCopy } from '../use-copy';

export interface IssuedToken {
  serial: string;
  token: string;
}

/** One token to a line. It is no CSV, because a spreadsheet would rewrite serials and tokens alike. */
function download(tokens: IssuedToken[]): void {
  const lines = tokens.map(({ serial, token }) => `${serial}\t${token}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: 'device-tokens.txt' }).click();
  URL.revokeObjectURL(href);
}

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
            <Button icon={<Download />} onClick={() => download(tokens)}>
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
