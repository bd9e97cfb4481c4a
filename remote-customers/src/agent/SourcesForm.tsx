import type { AgentOverview } from '@portal/shared-contracts/agent';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { useToast } from '@portal/shared-ui/core';
import {
  Checkbox,
  Field,
  Form,
  Input,
  satisfying,
  SubmitButton,
  useForm,
} from '@portal/shared-ui/form';
import { Muted, Row, Stack } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { RequestAccess } from '../access/AccessNote';
import { AS_TYPED } from '../devices/dialogs/fields';
import styles from './agent.module.css';
import { useT } from './locales';
import { LoginFields } from './LoginFields';
import { canSeal, isWholeAddress, useSendLogins } from './logins';
import type { LoginValues } from './logins';
import { SourceRow } from './SourceRow';

interface SourcesFormProps {
  device: DeviceDetail;
  overview: AgentOverview;
}

/** One login goes to every ticked camera, and to the address if one is typed. */
export function SourcesForm({ device, overview }: SourcesFormProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const [form] = useForm<LoginValues>();
  const send = useSendLogins(device.id);
  const [tickedIds, setTickedIds] = useState<string[]>([]);

  const { sources } = overview;
  const canChange = device.access === 'full';
  const ticked = sources.filter(({ id }) => tickedIds.includes(id));
  const newIds = sources
    .filter(({ cameras, address }) => cameras.length === 0 && isWholeAddress(address))
    .map(({ id }) => id);

  function tick(ids: string[], isTicked: boolean): void {
    const others = tickedIds.filter((id) => !ids.includes(id));
    setTickedIds(isTicked ? [...others, ...ids] : others);
    form.setFields([{ name: 'address', errors: [] }]);
  }

  function submit(values: LoginValues): Promise<unknown> {
    const addresses = ticked.map(({ address }) => address);
    return send(values.address ? [...addresses, values.address] : addresses, values);
  }

  // The login stays, since the next camera most often has the same one.
  function startOver(): void {
    setTickedIds([]);
    form.setFieldsValue({ address: '' });
    toast.success(t('agent.sent'));
  }

  return (
    <Stack>
      {newIds.length > 1 && (
        <Checkbox
          checked={newIds.every((id) => tickedIds.includes(id))}
          disabled={!canChange}
          onChange={({ target }) => tick(newIds, target.checked)}
        >
          {t('agent.select-new')}
        </Checkbox>
      )}
      {sources.length === 0 ? (
        device.capabilities.includes('discover') &&
        !overview.searching && <Muted>{t('agent.none')}</Muted>
      ) : (
        <ul className={styles.rows} aria-label={t('agent.sources')}>
          {sources.map((source) => (
            <SourceRow
              key={source.id}
              source={source}
              canChange={canChange}
              isTicked={tickedIds.includes(source.id)}
              onTick={(isTicked) => tick([source.id], isTicked)}
            />
          ))}
        </ul>
      )}
      <Form form={form} disabled={!canChange} onSubmit={submit} onDone={startOver}>
        <Field
          name="address"
          label={t('agent.by-address')}
          extra={t('agent.address-hint')}
          rules={[
            ...(ticked.length === 0
              ? [{ required: true, whitespace: true, message: t('agent.choose') }]
              : []),
            satisfying(isWholeAddress, t('validation.camera-address')),
          ]}
        >
          <Input {...AS_TYPED} autoCapitalize="none" placeholder="192.168.1.64" />
        </Field>
        <LoginFields />
        <SubmitButton disabled={!canChange || !canSeal()}>{t('agent.add')}</SubmitButton>
      </Form>
      {!canChange && (
        <Row>
          <RequestAccess customerId={device.customer.id} />
        </Row>
      )}
    </Stack>
  );
}
