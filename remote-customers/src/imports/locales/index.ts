import type { CustomersKey, DevicesKey, ImportsKey } from '@portal/shared-contracts/i18n';
import { useText } from '@portal/shared-ui/core';

export const useT = useText<ImportsKey | DevicesKey | CustomersKey>;
