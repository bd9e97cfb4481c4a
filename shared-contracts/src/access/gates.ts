export const ROLES = ['dealer_admin', 'dealer_technician'] as const;
export type Role = (typeof ROLES)[number];

export const FLAGS = [
  'customer_subscription',
  'license_store',
  'license_requests',
  'free_trial',
  'device_health',
] as const;
export type Flag = (typeof FLAGS)[number];

/** A missing flag is off. */
export type FeatureFlags = Partial<Record<Flag, boolean>>;

export interface Viewer {
  role: Role;
  flags: FeatureFlags;
}

interface Requirement {
  role?: Role;
  flag?: Flag;
}

const requirements = {
  signedIn: {},
  admin: { role: 'dealer_admin' },
  alertRules: { role: 'dealer_admin', flag: 'device_health' },
  deviceHealth: { flag: 'device_health' },
  freeTrial: { flag: 'free_trial' },
  licenseRequests: { flag: 'license_requests' },
  licenseStore: { role: 'dealer_admin', flag: 'license_store' },
  revenue: { role: 'dealer_admin', flag: 'customer_subscription' },
} satisfies Record<string, Requirement>;

/** A named rule. The menu, the routes and the gateway's operations all refer to these. */
export type Gate = keyof typeof requirements;

export const GATES = /* @__PURE__ */ Object.keys(requirements) as Gate[];

export function requiredFlag(gate: Gate): Flag | undefined {
  const { flag }: Requirement = requirements[gate];
  return flag;
}

export function passesGate(gate: Gate, viewer: Viewer): boolean {
  // A newer remote may name a gate that this host has never heard of.
  if (!Object.hasOwn(requirements, gate)) return false;
  const { role, flag }: Requirement = requirements[gate];
  return (!role || viewer.role === role) && (!flag || viewer.flags[flag] === true);
}
