import {
  fewestCameras,
  fitsDealerShare,
  MAX_SUBSCRIBED_CAMERAS,
  quote,
} from '@portal/shared-contracts/revenue';
import type { Discount, Plan } from '@portal/shared-contracts/revenue';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { InputNumber, Select } from '@portal/shared-ui/fields';
import { Loaded, Section } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Breakdown } from '../amounts/Breakdown';
import { useT } from '../locales';
import { defaultPlan, usePlanOptions, usePlans } from '../plans/use-plans';
import styles from './DiscountPreview.module.css';

const EXAMPLE_CAMERAS = 3;

interface OutcomeProps {
  plan: Plan;
  cameras: number;
  discount: Discount;
}

function Outcome({ plan, cameras, discount }: OutcomeProps): ReactNode {
  const t = useT();
  const { money } = useFormat();
  if (fitsDealerShare(plan, cameras, discount))
    return <Breakdown amounts={quote(plan, cameras, discount)} />;

  const fewest = fewestCameras(plan, discount) ?? 0;
  return (
    <Alert
      showIcon
      type="error"
      title={t('preview.too-large', { share: money(quote(plan, cameras).dealer_net) })}
      description={fewest > cameras && t('preview.needs', { count: fewest })}
    />
  );
}

/** Runs the gateway's own rules, so it follows each keystroke without a request. */
export function DiscountPreview({ discount }: { discount: Discount }): ReactNode {
  const t = useT();
  const read = usePlans();
  const plans = read.data?.results ?? [];
  const options = usePlanOptions(plans);
  const [planId, setPlanId] = useState<string>();
  const [cameras, setCameras] = useState<number | null>(EXAMPLE_CAMERAS);
  const plan = plans.find(({ id }) => id === planId) ?? defaultPlan(plans);

  return (
    <Section title={t('preview.title')} description={t('preview.description')}>
      <Loaded read={read}>
        {() =>
          plan ? (
            <>
              <div className={styles.example}>
                <label>
                  {t('plan.name')}
                  <Select value={plan.id} options={options} onChange={setPlanId} />
                </label>
                <label>
                  {t('column.cameras')}
                  <InputNumber
                    value={cameras}
                    min={1}
                    max={MAX_SUBSCRIBED_CAMERAS}
                    precision={0}
                    onChange={setCameras}
                  />
                </label>
              </div>
              <div aria-live="polite">
                {cameras && <Outcome plan={plan} cameras={cameras} discount={discount} />}
              </div>
            </>
          ) : (
            t('plans.empty-hint')
          )
        }
      </Loaded>
    </Section>
  );
}
