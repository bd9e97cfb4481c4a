import type { DeviceKind } from '@portal/shared-contracts/customers';
import type { Language } from '@portal/shared-contracts/i18n';
import { translate } from '../../../platform';

export const COLUMNS = [
  'name',
  'serial',
  'mac',
  'kind',
  'site',
  'bridge',
  'model',
  'manufacturer',
] as const;
export type Column = (typeof COLUMNS)[number];

export const headingOf = (column: Column, language: Language): string =>
  translate(`fleet:column.${column}`, language);

/** Ignores case, width, spaces, punctuation and a note in brackets, as in "Serial No. (required)". */
const keyword = (text: string): string =>
  text
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|[^\p{L}\p{N}]/gu, '');

function recognizer<Value extends string>(spellings: Record<Value, string>) {
  const meanings = new Map(
    (Object.keys(spellings) as Value[]).flatMap((value) =>
      spellings[value].split(' ').map((spelling) => [spelling, value] as const),
    ),
  );
  return (text: string): Value | undefined => meanings.get(keyword(text));
}

export const columnNamed = recognizer<Column>({
  name: 'name devicename cameraname 名称 名字 设备名称 设备名 摄像机名称',
  serial: 'serial serialnumber serialno serialnum sn 序列号 序列号码 设备序列号',
  mac: 'mac macaddress macaddr mac地址 物理地址',
  kind: 'kind type devicetype devicekind 类型 种类 设备类型',
  site: 'site sitename 站点 站点名称 场所',
  bridge: 'bridge bridgename bridgeserial parent bridgeornvr bridgenvr 网桥 所属网桥 上级设备',
  model: 'model modelnumber modelno 型号 设备型号',
  manufacturer: 'manufacturer make brand vendor 制造商 厂商 厂家 品牌',
});

export const kindNamed = recognizer<DeviceKind>({
  camera: 'camera cam ipcamera ipc 摄像机 摄像头 网络摄像机',
  bridge: 'bridge box edge server 网桥',
  nvr: 'nvr recorder 录像机 网络录像机 硬盘录像机',
  encoder: 'encoder 编码器',
  iot: 'iot iotsensor sensor 传感器 物联网传感器',
});
