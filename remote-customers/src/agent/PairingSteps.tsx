import { Alert, Button, Toggle } from '@portal/shared-ui/core';
import { Countdown, Muted, Row, Stack } from '@portal/shared-ui/page';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useCopy } from '../devices/use-copy';
import styles from './agent.module.css';
import { commandsFor, isLoopback, SYSTEM_NAMES } from './commands';
import type { System } from './commands';
import { useT } from './locales';
import type { PairingCode } from './use-pairing-code';

const SYSTEMS = (Object.keys(SYSTEM_NAMES) as System[]).map((value) => ({
  value,
  label: SYSTEM_NAMES[value],
}));

function Command({ text }: { text: string }): ReactNode {
  const t = useT();
  const copy = useCopy();
  return (
    <div className={styles.command}>
      <code translate="no">{text}</code>
      <Button
        type="text"
        icon={<Copy />}
        aria-label={t('devices.token.copy')}
        title={t('devices.token.copy')}
        onClick={() => void copy(text)}
      />
    </div>
  );
}

export function PairingSteps({ code, expires_at, portal_url: url }: PairingCode): ReactNode {
  const t = useT();
  const [system, setSystem] = useState<System>('linux');
  const { install, run, service } = commandsFor(url, code)[system];

  return (
    <Stack>
      <p>{t('agent.intro')}</p>
      <div className={styles.code}>
        {t('agent.code')}
        <strong data-testid="pairing-code" translate="no">
          {code}
        </strong>
        <span>
          {t('agent.code-left')} <Countdown until={expires_at} />
        </span>
      </div>
      {isLoopback(url) && <Alert type="warning" showIcon title={t('agent.loopback', { url })} />}
      <Row>
        <Toggle label={t('agent.system')} value={system} options={SYSTEMS} onChange={setSystem} />
      </Row>
      <div className={styles.step}>
        <h3>{t('agent.install')}</h3>
        <Command text={install} />
        <Muted>{t(`agent.install.${system}`)}</Muted>
      </div>
      <div className={styles.step}>
        <h3>{t('agent.run')}</h3>
        <Command text={run} />
        {service && (
          <>
            <Muted>{t('agent.service')}</Muted>
            <Command text={service} />
          </>
        )}
      </div>
      <Alert role="status" type="info" showIcon title={t('agent.waiting')} />
    </Stack>
  );
}
