export const ROLES = [
  'dealer_admin',
  'dealer_technician',
  'dealer_dispatcher',
  'dealer_billing',
  'dealer_read_only',
] as const;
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
  /** Set in a temporary session, which is confined to this customer. */
  enteredCustomerId?: string | null;
}

interface Requirement {
  /** Every role that passes is named, so a new role passes nothing until it is listed. */
  roles: readonly Role[];
  flag?: Flag;
  /** It reaches beyond one customer, so a temporary session doesn't pass. */
  dealerWide?: true;
}

const [admin, technician, dispatcher, billing, readOnly] = ROLES;

const requirements = {
  signedIn: { roles: ROLES },
  ownAccount: { roles: ROLES, dealerWide: true },
  admin: { roles: [admin], dealerWide: true },

  addCustomers: { roles: [admin, technician, dispatcher], dealerWide: true },
  editCustomers: { roles: [admin, technician, dispatcher] },
  devices: { roles: [admin, technician, dispatcher, readOnly] },
  editDevices: { roles: [admin, technician] },

  deviceHealth: { roles: [admin, technician, dispatcher, readOnly], flag: 'device_health' },
  handleAlerts: { roles: [admin, technician, dispatcher], flag: 'device_health' },
  alertRules: { roles: [admin], flag: 'device_health', dealerWide: true },
  workOrders: { roles: [admin, technician, dispatcher, readOnly] },
  editWorkOrders: { roles: [admin, technician, dispatcher] },
  dispatch: { roles: [admin, dispatcher] },

  licenses: { roles: [admin, technician, billing, readOnly] },
  assignLicenses: { roles: [admin, technician, billing] },
  freeTrial: { roles: [admin, technician, billing], flag: 'free_trial' },
  licenseRequests: { roles: [admin, technician, billing], flag: 'license_requests' },
  deals: { roles: [admin, technician, billing], dealerWide: true },
  purchases: { roles: [admin, billing], dealerWide: true },
  licenseStore: { roles: [admin, billing], flag: 'license_store', dealerWide: true },
  quotes: { roles: [admin, billing], flag: 'license_requests', dealerWide: true },
  revenue: { roles: [admin, billing], flag: 'customer_subscription', dealerWide: true },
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
  const { roles, flag, dealerWide }: Requirement = requirements[gate];
  if (dealerWide && viewer.enteredCustomerId) return false;
  return roles.includes(viewer.role) && (!flag || viewer.flags[flag] === true);
}

/** The roles that a gate lists, for finding the users who may do or hear of something. */
export const rolesOf = (gate: Gate): readonly Role[] => requirements[gate].roles;
