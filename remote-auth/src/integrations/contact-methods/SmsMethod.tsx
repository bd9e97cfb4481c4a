import type { ContactMethods } from '@portal/shared-contracts/integrations';
import { formatPhone } from '@portal/shared-contracts/rules';
import { Button, useText } from '@portal/shared-ui/core';
import { Field, Form, Input, SubmitButton } from '@portal/shared-ui/form';
import { ActionButton, Badge, Muted, Row, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useWording } from './wording';

const required = [{ required: true, whitespace: true }];

function NumberForm({ number, onClose }: { number: string; onClose: () => void }): ReactNode {
  const t = useText();
  const w = useWording();
  const write = useWrite();
  return (
    <Form
      initialValues={{ number }}
      onSubmit={(body: { number: string }) =>
        write('POST /cf/v1/dealer-management/contact_methods/sms', { body })
      }
      onDone={onClose}
    >
      <Field name="number" label={w('sms.number')} extra={w('sms.number-help')} rules={required}>
        <Input autoFocus type="tel" autoComplete="tel" />
      </Field>
      <Row>
        <SubmitButton>{w('sms.send-code')}</SubmitButton>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
      </Row>
    </Form>
  );
}

function CodeForm({ number, onRestart }: { number: string; onRestart: () => void }): ReactNode {
  const w = useWording();
  const write = useWrite();
  return (
    <Form
      guarded={false}
      onSubmit={(body: { code: string }) =>
        write('POST /cf/v1/dealer-management/contact_methods/sms/confirm', { body })
      }
    >
      <Field name="code" label={w('sms.code', { number: formatPhone(number) })} rules={required}>
        <Input inputMode="numeric" autoComplete="one-time-code" />
      </Field>
      <Row>
        <SubmitButton>{w('sms.verify')}</SubmitButton>
        <Button onClick={onRestart}>{w('sms.new-code')}</Button>
      </Row>
    </Form>
  );
}

export function SmsMethod(sms: ContactMethods['sms']): ReactNode {
  const w = useWording();
  const write = useWrite();
  const [isEntering, setIsEntering] = useState(false);
  const { number, unverified_number: unverified } = sms;
  if (!sms.is_available) return <Muted>{w('sms.unavailable')}</Muted>;
  if (isEntering)
    return <NumberForm number={unverified ?? ''} onClose={() => setIsEntering(false)} />;
  if (unverified) return <CodeForm number={unverified} onRestart={() => setIsEntering(true)} />;

  return (
    <Row>
      {number ? formatPhone(number) : <Muted>{w('sms.none')}</Muted>}
      {number && <Badge tone="good">{w('sms.verified')}</Badge>}
      <Button type="link" size="small" onClick={() => setIsEntering(true)}>
        {w(number ? 'sms.change' : 'sms.add')}
      </Button>
      {number && (
        <ActionButton
          type="link"
          size="small"
          danger
          action={() => write('DELETE /cf/v1/dealer-management/contact_methods/sms', {})}
        >
          {w('sms.remove')}
        </ActionButton>
      )}
    </Row>
  );
}
