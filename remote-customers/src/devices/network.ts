export const ADDRESS_FIELDS = [
  'ipv4_address',
  'ipv4_subnet',
  'ipv4_gateway',
  'ipv6_address',
  'ipv6_prefix_length',
  'ipv6_gateway',
] as const;
