import type { ListPage } from '@portal/shared-contracts/api';
import type { Plan } from '@portal/shared-contracts/revenue';
import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { useFormat } from '@portal/shared-ui/core';
import { useRead } from '@portal/shared-ui/page';
import type { Read } from '@portal/shared-ui/page';
import { useT } from '../locales';

export const usePlans = (): Read<ListPage<Plan>> =>
  useRead('GET /cf/v1/dealer-management/plans', { query: { limit: MAX_PAGE_SIZE } });

export function usePlanOptions(plans: Plan[]): { value: string; label: string }[] {
  const t = useT();
  const { money } = useFormat();
  return plans.map(({ id, name, price }) => ({
    value: id,
    label: t('plan.option', { name, price: money(price) }),
  }));
}

export const defaultPlan = (plans: Plan[]): Plan | undefined =>
  plans.find((plan) => plan.is_default);
