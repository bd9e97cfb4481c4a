import { words } from '../i18n';

const CUSTOMER_LABELS = {
  customer: words('Customer', '客户'),
  account_number: words('Account number', '客户编号'),
  contact: words('Primary contact', '主要联系人'),
  email: words('Email', '邮箱'),
  phone: words('Phone', '电话'),
  street: words('Street address', '街道地址'),
  city: words('City', '城市'),
  state: words('State', '省/州'),
  zip: words('Zip code', '邮政编码'),
  country: words('Country', '国家/地区'),
  language: words('Language', '语言'),
  customer_notes: words('Customer notes', '客户备注'),
  technician: words('Technician', '技术员'),
};

const CONTACT_LABELS = {
  contact_name: words('Other contact', '其他联系人'),
  contact_email: words('Other contact email', '其他联系人邮箱'),
  contact_phone: words('Other contact phone', '其他联系人电话'),
  job_title: words('Job title', '职位'),
};

const SITE_LABELS = {
  site: words('Site', '站点'),
  site_address: words('Site address', '站点地址'),
  timezone: words('Time zone', '时区'),
  site_notes: words('Site notes', '站点备注'),
};

const DEVICE_LABELS = {
  name: words('Name', '名称'),
  serial: words('Serial', '序列号'),
  mac: words('MAC', 'MAC'),
  kind: words('Kind', '类型'),
  bridge: words('Bridge', '网桥'),
  model: words('Model', '型号'),
  manufacturer: words('Manufacturer', '制造商'),
  address: words('Network address', '网络地址'),
  warranty_until: words('Warranty until', '保修截止日期'),
  notes: words('Device notes', '设备备注'),
};

/** What a column can feed. Each label is also a heading that an import recognizes. */
export const IMPORT_FIELD_LABELS = {
  ...CUSTOMER_LABELS,
  ...CONTACT_LABELS,
  ...SITE_LABELS,
  ...DEVICE_LABELS,
};
export type ImportField = keyof typeof IMPORT_FIELD_LABELS;

const fieldsIn = (labels: object): ImportField[] => Object.keys(labels) as ImportField[];

export const IMPORT_SUBJECTS = ['customers', 'contacts', 'sites', 'devices'] as const;
export type ImportSubject = (typeof IMPORT_SUBJECTS)[number];

export const FIELDS_OF: Record<ImportSubject, ImportField[]> = {
  customers: fieldsIn(CUSTOMER_LABELS),
  contacts: fieldsIn(CONTACT_LABELS),
  sites: fieldsIn(SITE_LABELS),
  devices: fieldsIn(DEVICE_LABELS),
};

/** One customer's devices, or a dealer's whole book of customers. */
export type ImportTarget = 'customer' | 'book';

export const IMPORT_FIELDS: Record<ImportTarget, ImportField[]> = {
  // A Customer column is read only to check that it names nobody else.
  customer: ['customer', 'site', ...FIELDS_OF.devices],
  book: fieldsIn(IMPORT_FIELD_LABELS),
};
