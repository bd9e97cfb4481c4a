import { Alert, Button } from '@portal/shared-ui/core';
import { Stack } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import { useT } from '../locales';

/** Shown while a form is based on an older version of its device, which the gateway would refuse. */
export function ChangedMeanwhile({
  onKeepMine,
  children,
}: {
  onKeepMine: () => void;
  /** What has changed, perhaps by this user in another tab. */
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <div className={styles.note}>
      <Alert
        type="warning"
        title={t('devices.changed-meanwhile')}
        description={
          <Stack>
            {children}
            <div>
              <Button size="small" onClick={onKeepMine}>
                {t('devices.keep-mine')}
              </Button>
            </div>
          </Stack>
        }
      />
    </div>
  );
}
