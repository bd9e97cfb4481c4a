import { ACCESS_LABELS, STAGE_LABELS } from '@portal/shared-contracts/customers';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { devices } from '../devices/tables';
import type { Db } from '../platform/database/connect';
import { contains, equals } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { customers, sites } from './tables';

const siteCount = (db: Db) => db.$count(sites, eq(sites.customerId, customers.id));

const cameraCount = (db: Db, condition?: SQL) =>
  db.$count(
    devices,
    and(eq(devices.customerId, customers.id), eq(devices.kind, 'camera'), condition),
  );

export const customerList: ListOf<'GET /cf/v1/dealer-management/customers'> = {
  table: customers,

  where: (query) =>
    and(
      equals(customers.id, query.id),
      equals(customers.stage, query.stage),
      equals(customers.access, query.access),
      contains(query.q, customers.name, customers.contactName, customers.email, customers.city),
    ),

  sorts: ({ db }) => ({
    name: sql`lower(${customers.name})`,
    sites: siteCount(db),
    cameras: cameraCount(db),
    created_at: customers.createdAt,
  }),

  async load(ids, { db }) {
    const rows = await db
      .select({
        id: customers.id,
        name: customers.name,
        contact_name: customers.contactName,
        email: customers.email,
        phone: customers.phone,
        city: customers.city,
        state: customers.state,
        stage: customers.stage,
        access: customers.access,
        sites: siteCount(db),
        cameras: cameraCount(db),
        cameras_online: cameraCount(db, eq(devices.online, true)),
        created_at: customers.createdAt,
      })
      .from(customers)
      .where(inArray(customers.id, ids));
    return rows.map((row) =>
      row.access === 'restricted' ? { ...row, cameras_online: null } : row,
    );
  },

  csv: [
    [words('Customer', '客户'), (row) => row.name],
    [words('Primary contact', '主要联系人'), (row) => row.contact_name],
    [words('Email', '邮箱'), (row) => row.email],
    [words('Phone', '电话'), (row) => row.phone && formatPhone(row.phone)],
    [words('City', '城市'), (row) => row.city],
    [words('State', '州/省'), (row) => row.state],
    [words('Stage', '阶段'), (row, language) => STAGE_LABELS[row.stage][language]],
    [words('Access', '访问权限'), (row, language) => ACCESS_LABELS[row.access][language]],
    [words('Sites', '站点'), (row) => row.sites],
    [words('Cameras', '摄像机'), (row) => row.cameras],
    [words('Cameras online', '在线摄像机'), (row) => row.cameras_online],
    [words('Added ({{timeZone}})', '添加时间（{{timeZone}}）'), (row) => row.created_at],
  ],
};
