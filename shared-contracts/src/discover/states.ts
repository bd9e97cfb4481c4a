export const RESOURCE_KINDS = ['sales', 'marketing', 'guide'] as const;
export type ResourceKind = (typeof RESOURCE_KINDS)[number];
