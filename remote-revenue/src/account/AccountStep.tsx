import type { RevenueKey } from '@portal/shared-contracts/i18n';
import { ACCOUNT_STATE_LABELS, REQUIREMENT_LABELS } from '@portal/shared-contracts/revenue';
import type { AccountState, PaymentAccount } from '@portal/shared-contracts/revenue';
import { PAYMENT_VERIFICATION_BUSINESS_DAYS } from '@portal/shared-contracts/rules';
import { useLabels } from '@portal/shared-ui/core';
import { ActionButton, Badge, Row, Section, useWrite } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './steps.module.css';

const TONES: Record<AccountState, Tone> = {
  none: 'neutral',
  incomplete: 'warn',
  pending: 'info',
  failed: 'bad',
  active: 'good',
};

const PROVIDER_PAGES = {
  onboarding: 'POST /cf/v1/dealer-management/payment_account/onboarding',
  dashboard: 'POST /cf/v1/dealer-management/payment_account/dashboard',
} as const;

const ONBOARDING_LABELS: Partial<Record<AccountState, RevenueKey>> = {
  none: 'account.connect',
  incomplete: 'account.continue',
  failed: 'account.correct',
};

export function AccountStep({ account }: { account: PaymentAccount }): ReactNode {
  const t = useT();
  const write = useWrite();
  const states = useLabels(ACCOUNT_STATE_LABELS);
  const requirementLabels = useLabels(REQUIREMENT_LABELS);
  const { state, requirements, payments, is_closed } = account;
  const onboarding =
    ONBOARDING_LABELS[is_closed ? 'none' : state] ??
    (requirements.length > 0 ? 'account.continue' : undefined);

  // The provider's links work once, so each click asks for a new one.
  const visit = (page: keyof typeof PROVIDER_PAGES) => async () => {
    const { url } = await write(PROVIDER_PAGES[page], {});
    window.location.assign(url);
  };

  return (
    <Section
      title={t('account.title')}
      actions={<Badge tone={TONES[state]}>{states.of(state)}</Badge>}
    >
      {payments === 'off' ? (
        t('account.off')
      ) : (
        <div className={styles.step}>
          <p>{t(`account.${is_closed ? 'closed' : state}`, PAYMENT_VERIFICATION_BUSINESS_DAYS)}</p>
          {requirements.length > 0 && (
            <>
              <strong>{t('account.outstanding')}</strong>
              <ul>
                {requirements.map((requirement) => (
                  <li key={requirement}>{requirementLabels.of(requirement)}</li>
                ))}
              </ul>
            </>
          )}
          <Row>
            {onboarding && (
              <ActionButton type="primary" action={visit('onboarding')}>
                {t(onboarding)}
              </ActionButton>
            )}
            {state !== 'none' && state !== 'incomplete' && !is_closed && (
              <ActionButton icon={<ExternalLink />} action={visit('dashboard')}>
                {t('account.dashboard')}
              </ActionButton>
            )}
            {state !== 'none' && (
              <ActionButton
                action={() => write('POST /cf/v1/dealer-management/payment_account/refresh', {})}
                success={t('account.refreshed')}
              >
                {t('account.refresh')}
              </ActionButton>
            )}
          </Row>
        </div>
      )}
    </Section>
  );
}
