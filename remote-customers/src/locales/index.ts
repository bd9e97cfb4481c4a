import type { CustomerLicensesKey, CustomersKey, DevicesKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';
import type { LocaleLoaders } from '@portal/shared-ui/core';

type Wording = Awaited<ReturnType<LocaleLoaders['en-US']>>;

async function joined(...parts: Promise<Wording>[]): Promise<Wording> {
  const loaded = await Promise.all(parts);
  return { default: Object.fromEntries(loaded.flatMap((part) => Object.entries(part.default))) };
}

export const locales: LocaleLoaders = {
  'en-US': () =>
    joined(
      import(/* webpackChunkName: "en-US" */ './en-US'),
      import(/* webpackChunkName: "en-US" */ '../agent/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../devices/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../imports/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../licenses/locales/en-US'),
      import(/* webpackChunkName: "en-US" */ '../uptime/locales/en-US'),
    ),
  'zh-CN': () =>
    joined(
      import(/* webpackChunkName: "zh-CN" */ './zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../agent/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../devices/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../imports/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../licenses/locales/zh-CN'),
      import(/* webpackChunkName: "zh-CN" */ '../uptime/locales/zh-CN'),
    ),
};

export const useT = useText<CustomersKey | CustomerLicensesKey | DevicesKey>;
