import { ACCESS_LABELS, ACCESS_LEVELS } from '@portal/shared-contracts/customers';
import type { AccessLevel } from '@portal/shared-contracts/customers';
import type { CustomersKey } from '@portal/shared-contracts/i18n';
import { useLabels } from '@portal/shared-ui/core';
import { Section } from '@portal/shared-ui/page';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './AccessLevels.module.css';

const ABILITIES: [ability: CustomersKey, levels: readonly AccessLevel[]][] = [
  ['access.can.records', ACCESS_LEVELS],
  ['access.can.monitor', ['health', 'full']],
  ['access.can.update', ['health', 'full']],
  ['access.can.view', ['full']],
  ['access.can.edit', ['full']],
  ['access.can.download', []],
  ['access.can.password', []],
];

export function AccessLevels({ current }: { current: AccessLevel }): ReactNode {
  const t = useT();
  const levels = useLabels(ACCESS_LABELS);
  return (
    <Section title={t('access.levels')}>
      <table className={styles.levels}>
        <thead>
          <tr>
            <td />
            {ACCESS_LEVELS.map((level) => (
              <th key={level} scope="col" data-current={level === current}>
                {levels.of(level)}
                {level === current && <small>{t('access.current')}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ABILITIES.map(([ability, allowed]) => (
            <tr key={ability}>
              <th scope="row">{t(ability)}</th>
              {ACCESS_LEVELS.map((level) => (
                <td key={level} data-current={level === current}>
                  {allowed.includes(level) ? (
                    <Check className={styles.yes} role="img" aria-label={t('access.yes')} />
                  ) : (
                    <Minus role="img" aria-label={t('access.no')} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
