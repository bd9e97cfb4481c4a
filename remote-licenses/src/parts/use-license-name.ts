import { licenseName } from '@portal/shared-contracts/licenses';
import { useLanguage } from '@portal/shared-ui/core';

export function useLicenseName(): (product: Parameters<typeof licenseName>[0]) => string {
  const language = useLanguage();
  return (product) => licenseName(product, language);
}
