import { isApiError } from '@portal/shared-contracts/api';
import type { ContactMethods } from '@portal/shared-contracts/integrations';
import { Alert, useErrorMessage } from '@portal/shared-ui/core';
import { Switch } from '@portal/shared-ui/fields';
import { ActionButton, Muted, Row, useWrite } from '@portal/shared-ui/page';
import { useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { browserFingerprint, subscribeBrowser, supportsPush } from './browser-push';
import { useWording } from './wording';

export function PushMethod({ public_key: publicKey, browsers }: ContactMethods['push']): ReactNode {
  const w = useWording();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const switchId = useId();
  const [browser, setBrowser] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isOn = browser !== undefined && browsers.includes(browser);
  const others = browsers.length - Number(isOn);

  useEffect(() => {
    if (supportsPush()) browserFingerprint().then(setBrowser, () => setBrowser(undefined));
  }, []);

  const switchOff = (query: { browser?: string }) =>
    write('DELETE /cf/v1/dealer-management/contact_methods/push', { query });

  async function switchOn(): Promise<void> {
    if ((await Notification.requestPermission()) !== 'granted') return setProblem(w('push.denied'));
    const body = await subscribeBrowser(publicKey);
    await write('POST /cf/v1/dealer-management/contact_methods/push', { body });
    setBrowser(await browserFingerprint());
  }

  async function toggle(): Promise<void> {
    setProblem(undefined);
    setIsBusy(true);
    try {
      await (isOn ? switchOff({ browser }) : switchOn());
    } catch (error) {
      const isBrowsers = error instanceof Error && !isApiError(error);
      setProblem(isBrowsers ? w('push.failed', { cause: error.message }) : messageOf(error));
    } finally {
      setIsBusy(false);
    }
  }

  return (
    <>
      {supportsPush() && (
        <Row>
          <Switch id={switchId} checked={isOn} loading={isBusy} onChange={() => void toggle()} />
          <label htmlFor={switchId}>{w('push.here')}</label>
        </Row>
      )}
      <Muted>{w(supportsPush() ? 'push.help' : 'push.unsupported')}</Muted>
      {problem && <Alert type="error" showIcon title={problem} />}
      {others > 0 && (
        <Row>
          {w('push.elsewhere', { count: others })}
          <ActionButton type="link" size="small" action={() => switchOff({})}>
            {w('push.off-everywhere')}
          </ActionButton>
        </Row>
      )}
    </>
  );
}
