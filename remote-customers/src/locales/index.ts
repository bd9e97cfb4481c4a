import { joinWording } from '@portal/shared-contracts/i18n';
import type { CustomerLicensesKey, CustomersKey, DevicesKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';
import type { LocaleLoaders } from '@portal/shared-ui/core';

export const locales: LocaleLoaders = {
  'en-US': () =>
    joinWording(
      import(/* webpackChunkName: "en-US" */ './en-US'),
      import(/* webpackChunkName: "en-US" */ '../agent/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../devices/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../imports/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../licenses/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../uptime/locales/en-US'),
    ),
  'zh-CN': () =>
    joinWording(
      import(/* webpackChunkName: "zh-CN" */ './zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../agent/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../devices/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../imports/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../licenses/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../uptime/locales/zh-CN'),
    ),
};

export const useT = useText<CustomersKey | CustomerLicensesKey | DevicesKey>;
