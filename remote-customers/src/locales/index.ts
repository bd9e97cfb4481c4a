import type { CustomerLicensesKey, CustomersKey } from '@portal/shared-contracts/i18n';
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
      import('./en-US'),
      import('../devices/locales/en-US'),
      import('../licenses/locales/en-US'),
      import('../uptime/locales/en-US'),
    ),
  'zh-CN': () =>
    joined(
      import('./zh-CN'),
      import('../devices/locales/zh-CN'),
      import('../licenses/locales/zh-CN'),
      import('../uptime/locales/zh-CN'),
    ),
};

export const useT = useText<CustomersKey | CustomerLicensesKey>;
