import { words } from '../i18n';
import type { Localized } from '../i18n';
import { MAX_DETECTION_AREAS_PER_TYPE } from '../rules';
import { isIpv6, isSubnetMask, parseIpv4 } from './addresses';
import type { DetectionArea, DeviceSettings } from './schemas';
import { DETECTION_TYPES } from './states';

export const DEFAULT_SETTINGS: DeviceSettings = {
  orientation: 'normal',
  ipv4_address: null,
  ipv4_subnet: null,
  ipv4_gateway: null,
  ipv6_address: null,
  ipv6_prefix_length: null,
  ipv6_gateway: null,
  detection_areas: [],
};

export const DEVICE_PROBLEMS = {
  mac: words(
    'Enter a MAC address of 12 hexadecimal digits, such as AA:BB:CC:11:22:33',
    '请输入 12 位十六进制的 MAC 地址，例如 AA:BB:CC:11:22:33',
  ),
  placeholderMac: words(
    "A MAC address of all zeros or all Fs belongs to no device. Enter the one on the device's label",
    '全为 0 或全为 F 的 MAC 地址不属于任何设备，请输入设备标签上的地址',
  ),
  ipv4: words('Enter an IPv4 address, such as 192.168.1.20', '请输入 IPv4 地址，例如 192.168.1.20'),
  subnet: words('Enter a subnet mask, such as 255.255.255.0', '请输入子网掩码，例如 255.255.255.0'),
  gatewayOutside: words(
    "The gateway must be in the device's subnet",
    '网关必须位于设备所在的子网内',
  ),
  ipv6: words('Enter an IPv6 address, such as 2001:db8::20', '请输入 IPv6 地址，例如 2001:db8::20'),
  prefixLength: words('Enter a prefix length from 1 to 128', '请输入 1 到 128 之间的前缀长度'),
  tooManyAreas: words(
    `A detection type can have at most ${MAX_DETECTION_AREAS_PER_TYPE} areas`,
    `每种检测类型最多 ${MAX_DETECTION_AREAS_PER_TYPE} 个区域`,
  ),
  flatArea: words(
    "An area's corners must enclose part of the picture, without crossing its own edges",
    '区域的顶点必须围出画面的一部分，且各边不能交叉',
  ),
};

export interface SettingsProblem {
  field: string;
  wording: Localized;
}

type Point = DetectionArea['points'][number];

const turn = ([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): number =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

const MIN_SHARE_OF_PICTURE = 0.0001;

export function enclosesArea(points: Point[]): boolean {
  const edges = points.map((from, index): [Point, Point] => [
    from,
    points[index + 1] ?? points[0] ?? from,
  ]);
  const area = Math.abs(edges.reduce((sum, [a, b]) => sum + turn([0, 0], a, b), 0)) / 2;
  const crossesItself = edges.some(([a, b]) =>
    edges.some(([c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0),
  );
  return area >= MIN_SHARE_OF_PICTURE && !crossesItself;
}

const problem = (field: string, wording: Localized, applies: boolean): SettingsProblem[] =>
  applies ? [{ field, wording }] : [];

function ipv4Problems(settings: DeviceSettings): SettingsProblem[] {
  const { ipv4_address, ipv4_subnet, ipv4_gateway } = settings;
  if (!ipv4_address && !ipv4_subnet && !ipv4_gateway) return [];
  const [address, mask, gateway] = [ipv4_address, ipv4_subnet, ipv4_gateway].map((text) =>
    parseIpv4(text ?? ''),
  );
  const malformed = [
    ...problem('ipv4_address', DEVICE_PROBLEMS.ipv4, address === undefined),
    ...problem('ipv4_subnet', DEVICE_PROBLEMS.subnet, !isSubnetMask(ipv4_subnet ?? '')),
    ...problem('ipv4_gateway', DEVICE_PROBLEMS.ipv4, !!ipv4_gateway && gateway === undefined),
  ];
  if (malformed.length > 0 || !address || !mask || gateway === undefined) return malformed;
  return problem(
    'ipv4_gateway',
    DEVICE_PROBLEMS.gatewayOutside,
    ((address ^ gateway) & mask) !== 0,
  );
}

function ipv6Problems(settings: DeviceSettings): SettingsProblem[] {
  const { ipv6_address: address, ipv6_prefix_length: prefix, ipv6_gateway: gateway } = settings;
  if (!address && prefix === null && !gateway) return [];
  const isPrefix = prefix !== null && Number.isInteger(prefix) && prefix >= 1 && prefix <= 128;
  return [
    ...problem('ipv6_address', DEVICE_PROBLEMS.ipv6, !isIpv6(address ?? '')),
    ...problem('ipv6_prefix_length', DEVICE_PROBLEMS.prefixLength, !isPrefix),
    ...problem('ipv6_gateway', DEVICE_PROBLEMS.ipv6, !!gateway && !isIpv6(gateway)),
  ];
}

function areaProblems({ detection_areas: areas }: DeviceSettings): SettingsProblem[] {
  const hasTooMany = DETECTION_TYPES.some(
    (type) => areas.filter((area) => area.type === type).length > MAX_DETECTION_AREAS_PER_TYPE,
  );
  return [
    ...problem('detection_areas', DEVICE_PROBLEMS.tooManyAreas, hasTooMany),
    ...areas.flatMap(({ points }, index) =>
      problem(`detection_areas.${index}.points`, DEVICE_PROBLEMS.flatArea, !enclosesArea(points)),
    ),
  ];
}

/** An address family that is left blank altogether is configured automatically. */
export function settingsProblems(settings: DeviceSettings): SettingsProblem[] {
  return [...ipv4Problems(settings), ...ipv6Problems(settings), ...areaProblems(settings)];
}
