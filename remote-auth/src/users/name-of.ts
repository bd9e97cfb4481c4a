import type { Member } from '@portal/shared-contracts/team';

export const nameOf = ({ first_name, last_name }: Member): string => `${first_name} ${last_name}`;
