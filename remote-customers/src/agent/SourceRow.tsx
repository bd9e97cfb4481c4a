import { SOURCE_STATE_LABELS } from '@portal/shared-contracts/agent';
import type { CameraSource, SourceState } from '@portal/shared-contracts/agent';
import { deviceLinks } from '@portal/shared-contracts/routes';
import { Link, useLabels } from '@portal/shared-ui/core';
import { Checkbox } from '@portal/shared-ui/form';
import { ActionButton, Badge, Row, useWrite } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './agent.module.css';
import { useT } from './locales';
import { isWholeAddress } from './logins';

const TONES: Record<SourceState, Tone> = {
  found: 'neutral',
  connecting: 'info',
  connected: 'good',
  password_refused: 'bad',
  unreachable: 'bad',
  not_a_camera: 'warn',
};

interface SourceRowProps {
  source: CameraSource;
  canChange: boolean;
  isTicked: boolean;
  onTick: (isTicked: boolean) => void;
}

export function SourceRow({ source, canChange, isTicked, onTick }: SourceRowProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const states = useLabels(SOURCE_STATE_LABELS);
  const { id, address, state, name, cameras, match } = source;
  const make = [source.manufacturer, source.model].filter(Boolean).join(' ');
  const title = [...new Set([name, make])].filter(Boolean).join(' · ');
  const known = (['mac', 'serial', 'firmware'] as const).filter((fact) => source[fact]);
  const isWhole = isWholeAddress(address);

  return (
    <li data-row-key={id}>
      <div>
        <Checkbox
          checked={isTicked}
          disabled={!canChange || !isWhole}
          onChange={({ target }) => onTick(target.checked)}
        >
          <strong>{title || address}</strong>
        </Checkbox>
        <div className={styles.facts}>
          {title && <div>{address}</div>}
          <div>
            {known.map((fact) => (
              <span key={fact}>
                {t(`devices.${fact}`)} {source[fact]}
              </span>
            ))}
          </div>
          {match && (
            <span>
              {t('agent.match')} <Link to={deviceLinks.camera(match.id)}>{match.name}</Link>
            </span>
          )}
          <div>
            {cameras.map((camera) => (
              <Link key={camera.id} to={deviceLinks.camera(camera.id)}>
                {camera.name}
              </Link>
            ))}
          </div>
          {!isWhole && state !== 'connected' && <div>{t('agent.address-hidden')}</div>}
        </div>
      </div>
      <Row>
        {canChange && state !== 'found' && cameras.length === 0 && (
          <ActionButton
            type="link"
            size="small"
            aria-label={`${t('agent.forget')} ${address}`}
            action={() => write('DELETE /cf/v1/dealer-management/sources/{id}', { params: { id } })}
          >
            {t('agent.forget')}
          </ActionButton>
        )}
        <Badge tone={TONES[state]}>{states.of(state)}</Badge>
      </Row>
    </li>
  );
}
