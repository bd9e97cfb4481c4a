import { words } from '@portal/shared-contracts/i18n';
import { signWithPasskey } from '@portal/shared-contracts/passkeys';
import type { Proof } from '@portal/shared-contracts/security';
import { useHost, useLabels, useLanguage, useText } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { Field, Form, Input, SubmitButton } from '@portal/shared-ui/form';
import { ActionButton, Loaded, Row, Stack, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';

// Not in the host's catalogue, which the sign-in page loads.
const WORDING = {
  title: words("Confirm that it's you", '确认是您本人'),
  intro: words(
    'This change is sensitive, and you signed in a while ago.',
    '此更改较为敏感，而您登录已有一段时间。',
  ),
  password: words('Password', '密码'),
  code: words('Authenticator code or recovery code', '验证码或恢复码'),
  passkey: words('Use a passkey', '使用通行密钥'),
};

interface ProofDialogProps {
  onProved: () => void;
  onClose: () => void;
}

const required = [{ required: true, whitespace: true }];

export default function ProofDialog({ onProved, onClose }: ProofDialogProps): ReactNode {
  const t = useText();
  const w = useLabels(WORDING).of;
  const language = useLanguage();
  const { api } = useHost();
  const prove = (body: Proof) => api.call('POST /auth/proof', { body }).then(onProved);

  return (
    <Dialog title={w('title')} width={420} onClose={onClose}>
      <Stack>
        <span>{w('intro')}</span>
        <Loaded read={useRead('GET /cf/v1/dealer-management/second_factors', {})}>
          {({ results: factors }) => (
            <Form<Proof> guarded={false} onSubmit={prove}>
              {factors.length > 0 ? (
                <Field name="code" label={w('code')} rules={required}>
                  <Input autoFocus autoComplete="one-time-code" spellCheck={false} />
                </Field>
              ) : (
                <Field name="password" label={w('password')} rules={required}>
                  <Input.Password autoFocus autoComplete="current-password" />
                </Field>
              )}
              <Row>
                <SubmitButton>{t('common.confirm')}</SubmitButton>
                {factors.some(({ kind }) => kind === 'passkey') && (
                  <ActionButton
                    action={async () => prove({ passkey: await signWithPasskey(api, language) })}
                  >
                    {w('passkey')}
                  </ActionButton>
                )}
              </Row>
            </Form>
          )}
        </Loaded>
      </Stack>
    </Dialog>
  );
}
