import type { HostKey } from '@portal/shared-contracts/i18n';
import { translationSource, useText } from '@portal/shared-ui/core';

export const hostTranslations = translationSource('host', {
  'en-US': () => import(/* webpackChunkName: "en-US" */ './en-US'),
  'zh-CN': () => import(/* webpackChunkName: "zh-CN" */ './zh-CN'),
});

export const useT = useText<HostKey>;
