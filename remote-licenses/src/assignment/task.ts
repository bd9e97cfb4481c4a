import type { CameraLicenses, HeldLicense } from '@portal/shared-contracts/licenses';

export interface Assignment {
  /** Without these, the dialog asks for a customer and a site. */
  cameraIds?: string[];
  customerId?: string;
  siteId?: string;
  sku?: string;
  renew?: boolean;
}

/** The dialog that is open. The page holds it, because its row may leave the list meanwhile. */
export type Task =
  | ({ kind: 'assign' } & Assignment)
  | { kind: 'move'; camera: CameraLicenses; license: HeldLicense }
  | { kind: 'undo'; licenseIds: string[] };
