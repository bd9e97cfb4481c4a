import { Button, onDemand } from '@portal/shared-ui/core';
import { Columns, EmptyState, Loaded } from '@portal/shared-ui/page';
import { Send } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { RevenuePage } from '../account/RevenuePage';
import { takesSignups, usePaymentAccount } from '../account/use-payment-account';
import { useT } from '../locales';
import { SubscriptionList } from '../subscriptions/SubscriptionList';
import { PlanCard } from './PlanCard';
import styles from './PlanCard.module.css';
import { usePlans } from './use-plans';

const OfferDialog = onDemand(() => import('../subscriptions/OfferDialog'));

export function PlansPage(): ReactNode {
  const t = useT();
  const read = usePlans();
  const plans = read.data?.results ?? [];
  const canOffer = takesSignups(usePaymentAccount().data) && plans.length > 0;
  const [isOffering, setIsOffering] = useState(false);

  return (
    <RevenuePage
      title={t('plans.title')}
      description={t('plans.description')}
      actions={
        <Button
          type="primary"
          icon={<Send />}
          disabled={!canOffer}
          onClick={() => setIsOffering(true)}
        >
          {t('offer.open')}
        </Button>
      }
    >
      <Loaded read={read}>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState title={t('plans.empty')} description={t('plans.empty-hint')} />
          ) : (
            <Columns minWidth={240}>
              {results.map((plan) => (
                <PlanCard key={plan.id} plan={plan} />
              ))}
            </Columns>
          )
        }
      </Loaded>
      <h2 className={styles.name}>{t('subscriptions.title')}</h2>
      <SubscriptionList plans={plans} />
      {isOffering && <OfferDialog plans={plans} onClose={() => setIsOffering(false)} />}
    </RevenuePage>
  );
}
