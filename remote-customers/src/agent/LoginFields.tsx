import { MAX_CAMERA_LOGIN_LENGTH } from '@portal/shared-contracts/agent';
import { Alert } from '@portal/shared-ui/core';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import { Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from '../devices/devices.module.css';
import { AS_TYPED } from '../devices/dialogs/fields';
import { useT } from './locales';
import { canSeal } from './logins';

const RULES = [{ max: MAX_CAMERA_LOGIN_LENGTH }];

/** Both may stay empty, since some streams have no login. */
export function LoginFields(): ReactNode {
  const t = useT();
  return (
    <>
      <FieldRow>
        <Field name="username" label={t('agent.username')} rules={RULES}>
          <Input {...AS_TYPED} autoCapitalize="none" />
        </Field>
        <Field name="password" label={t('agent.password')} rules={RULES}>
          {/* Keeps the browser from filling in the dealer's own password. */}
          <Input.Password autoComplete="new-password" />
        </Field>
      </FieldRow>
      <div className={styles.note}>
        {canSeal() ? (
          <Muted>{t('agent.sealed')}</Muted>
        ) : (
          <Alert type="error" showIcon title={t('agent.insecure')} />
        )}
      </div>
    </>
  );
}
