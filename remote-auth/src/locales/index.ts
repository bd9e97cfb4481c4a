import type { AuthKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';
import type { LocaleLoaders } from '@portal/shared-ui/core';

export const locales: LocaleLoaders = {
  'en-US': () => import('./en-US'),
  'zh-CN': () => import('./zh-CN'),
};

export const useT = useText<AuthKey>;
