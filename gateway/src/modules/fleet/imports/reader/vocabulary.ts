import type { DeviceKind } from '@portal/shared-contracts/customers';
import type { Language } from '@portal/shared-contracts/i18n';
import type { ImportField, ImportSubject } from '@portal/shared-contracts/imports';

// The words that dealers' files use, in lower case and without spaces.

/** Headings that can mean one field only. The fields' own labels count too. */
export const HEADINGS = {
  customer: 'customername client clientname company companyname accountname business 客户名称 公司',
  account_number:
    'accountno accountnum acctno acct accountid customerno customernumber customerid clientid 客户号',
  contact: 'contact contactname contactperson primarycontactname 联系人',
  email: 'emailaddress mail contactemail customeremail 电子邮箱 电子邮件 邮件',
  phone: 'phonenumber phoneno telephone tel contactphone customerphone 联系电话 电话号码',
  street: 'street address1 billingaddress customeraddress 街道',
  city: 'town',
  state: 'province 省 省份 州',
  zip: 'zip postcode postalcode 邮编',
  country: '国家',
  language: 'lang',
  customer_notes: 'accountnotes',
  technician: 'tech technicians technicianemail assignedtechnician 技术人员 负责技术员',
  contact_name: 'sitecontact sitemanager secondarycontact 站点负责人',
  contact_email: 'sitecontactemail sitemanageremail secondaryemail',
  contact_phone: 'sitecontactphone sitemanagerphone secondaryphone',
  job_title: '职务',
  site: 'sitename 站点名称 场所',
  site_address: 'serviceaddress locationaddress',
  timezone: 'tz sitetimezone',
  site_notes: 'accessnotes',
  name: 'devicename cameraname 名字 设备名称 设备名 摄像机名称',
  serial: 'serialnumber serialno serialnum sn 序列号码 设备序列号',
  mac: 'macaddress macaddr mac地址 物理地址',
  kind: 'type devicetype devicekind 种类 设备类型',
  bridge: 'bridgename bridgeserial parent bridgeornvr bridgenvr 所属网桥 上级设备',
  model: 'modelnumber modelno 设备型号',
  manufacturer: 'make brand vendor 厂商 厂家 品牌',
  address: '',
  warranty_until: '',
  notes: '',
} satisfies Record<ImportField, string>;

/** These give way to a column with one of the headings above. */
export const LOOSE_HEADINGS: Partial<Record<ImportField, string>> = {
  customer: 'account organization',
  phone: 'mobile cell 手机 手机号',
  technician: 'assignedto installer 负责人',
  job_title: 'title role position',
  site: 'location locationname premises branch store 位置 地点 门店',
  name: 'device camera hardwarename 设备 摄像机',
  serial: 'deviceserial deviceserialnumber deviceserialno',
  mac: 'devicemac hardwareaddress physicaladdress',
  kind: 'category devicecategory 类别',
  bridge: 'connectedto',
  model: 'modelname devicemodel productmodel',
  manufacturer: 'maker',
  address: 'address ip ipaddress ipv4 ipv4address host hostname url 地址 ip地址',
  warranty_until:
    'warranty warrantydate warrantyend warrantyends warrantyenddate warrantyexpiry warrantyexpires warrantyexpiration 保修期 保修到期',
  notes: 'notes note comments comment remarks 备注',
};

/** The names of a workbook's sheets. */
export const SUBJECT_WORDS: Partial<Record<ImportSubject, string>> = {
  customers: 'customers customer clients accounts 客户',
  contacts: 'contacts contact people 联系人',
  sites: 'sites site locations 站点',
};

export const KIND_WORDS: Record<DeviceKind, string> = {
  camera:
    'camera cameras cam ipcamera ipcam ipc networkcamera dome domecamera bullet bulletcamera turret turretcamera ptz ptzcamera fisheye fisheyecamera 摄像机 摄像头 网络摄像机 半球 枪机 球机',
  bridge: 'bridge box edge server 网桥',
  nvr: 'nvr dvr xvr recorder videorecorder networkvideorecorder digitalvideorecorder 录像机 网络录像机 硬盘录像机',
  encoder: 'encoder videoencoder 编码器',
  iot: 'iot iotsensor sensor 传感器 物联网传感器',
};

export const LANGUAGE_WORDS: Record<Language, string> = {
  'en-US': 'en enus english 英语 英文',
  'zh-CN': 'zh zhcn chinese simplifiedchinese 中文 简体中文',
};

/** A day as Chinese spreadsheets write it, with or without its year. */
export const CHINESE_DAY = /^(?:(\d{4})年)?(\d{1,2})月(\d{1,2})日$/;
