import type { CustomersKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';
import type { LocaleLoaders } from '@portal/shared-ui/core';

type Wording = Awaited<ReturnType<LocaleLoaders['en-US']>>;

const joined = async (customers: Promise<Wording>, devices: Promise<Wording>): Promise<Wording> => {
  const [first, second] = await Promise.all([customers, devices]);
  return { default: { ...first.default, ...second.default } };
};

export const locales: LocaleLoaders = {
  'en-US': () => joined(import('./en-US'), import('../devices/locales/en-US')),
  'zh-CN': () => joined(import('./zh-CN'), import('../devices/locales/zh-CN')),
};

export const useT = useText<CustomersKey>;
