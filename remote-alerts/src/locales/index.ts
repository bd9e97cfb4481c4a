import { joinWording } from '@portal/shared-contracts/i18n';
import type { AlertsKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';
import type { LocaleLoaders } from '@portal/shared-ui/core';

export const locales: LocaleLoaders = {
  'en-US': () =>
    joinWording(
      import(/* webpackChunkName: "en-US" */ './en-US'),
      import(/* webpackChunkName: "en-US" */ '../work-orders/locales/en-US'),
    ),
  'zh-CN': () =>
    joinWording(
      import(/* webpackChunkName: "zh-CN" */ './zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../work-orders/locales/zh-CN'),
    ),
};

export const useT = useText<AlertsKey>;
