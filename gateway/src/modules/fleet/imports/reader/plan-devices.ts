import { DEVICE_KIND_LABELS, DEVICE_KINDS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { serialFromMac } from '@portal/shared-contracts/devices';
import { comparable, IdentifierIndex } from '../../devices/rules';
import type { Account, Planning } from './account';
import { Draft } from './draft';
import type { Feeds } from './draft';
import { keyword, kindNamed } from './headings';
import { isDeviceRow } from './plan-sites';
import type { Row } from './rows';
import type { StoredDevice } from './stored';

const DEVICE: Feeds<StoredDevice> = {
  name: 'name',
  serial: 'serial',
  mac: 'mac',
  model: 'model',
  manufacturer: 'manufacturer',
  address: 'address',
  warranty_until: 'warrantyUntil',
  notes: 'notes',
};

/** Most makers name the kind in a recorder's model. Hikvision's have the form DS-7608NI. */
const RECORDER_MODEL = /[NDX]VR|^i?DS-[79]\d{3}[NH]/i;

export class DeviceDraft extends Draft<StoredDevice> {
  constructor(
    stored: StoredDevice | undefined,
    /** None for a stored device that the file doesn't list. */
    readonly row?: Row,
  ) {
    super(stored);
  }
}

/** The kind that the row names, or else the one that goes with its model. */
function readKind(row: Row, { matches, language }: Planning): DeviceKind | undefined {
  const { kind, model = '' } = row.values;
  const named = kind && kindNamed(kind);
  if (named || row.isFlawed('kind')) return named || undefined;

  const options = () =>
    DEVICE_KINDS.map((value) => ({ value, label: DEVICE_KIND_LABELS[value][language] }));
  const guess = RECORDER_MODEL.test(model) ? 'nvr' : 'camera';
  const about = kind ? { value: kind } : { value: model, guess };
  const { to, is_default } = matches.ask({
    field: 'kind',
    key: keyword(about.value),
    options,
    ...about,
  });
  if (is_default) row.defaults.push('kind');
  if (!to) {
    const kinds = options()
      .map(({ label }) => label)
      .join(', ');
    row.flag('fleet:import.row.unknown-kind', 'kind', { kinds });
  }
  return DEVICE_KINDS.find((each) => each === to);
}

/** The same serial or MAC is the same device. Agreeing on one and not on the other is an error. */
function findStored(row: Row, index: IdentifierIndex<StoredDevice>): StoredDevice | undefined {
  const [serial, mac] = [row.valid('serial'), row.valid('mac')];
  const bySerial = index.withSerial(serial ?? (mac && serialFromMac(mac)));
  const byMac = index.withMac(mac);
  const lacksSerial = mac && byMac?.serial === serialFromMac(mac);

  if (bySerial?.mac && mac && bySerial.mac !== mac)
    row.flag('fleet:import.row.serial-taken', 'serial', { name: bySerial.name });
  else if (byMac && serial && byMac !== bySerial && (bySerial || !lacksSerial))
    row.flag('fleet:import.row.mac-taken', 'mac', { name: byMac.name });
  return bySerial ?? byMac;
}

function fillDefaults(row: Row, kind: DeviceKind, { options, language }: Planning): void {
  const { name, serial, mac = '', manufacturer } = row.values;
  if (!name) row.defaultTo('name', `${DEVICE_KIND_LABELS[kind][language]} ${serial ?? mac}`);
  if (!serial && row.valid('mac')) row.defaultTo('serial', serialFromMac(mac));
  if (!manufacturer) row.defaultTo('manufacturer', options.manufacturer ?? '');
}

function flagRepeats(drafts: DeviceDraft[]): void {
  for (const field of ['mac', 'serial'] as const) {
    const firstRows = new Map<string, Row>();
    for (const draft of drafts) {
      const { row } = draft;
      const value = row?.valid(field) ?? draft.get(field);
      if (!row || !value || (row.defaults.includes(field) && row.isFlawed('mac'))) continue;
      const first = firstRows.get(comparable(value));
      if (first) row.flag('fleet:import.row.repeated', field, { value, line: first.place });
      else firstRows.set(comparable(value), row);
    }
  }
}

function draftOf(row: Row, index: IdentifierIndex<StoredDevice>, planning: Planning): DeviceDraft {
  if (!row.has('serial', 'mac')) row.flag('fleet:import.row.no-identifier', 'serial');
  const draft = new DeviceDraft(findStored(row, index), row);
  const { stored } = draft;
  const kind = stored && !row.has('kind') ? stored.kind : readKind(row, planning);
  if (kind) row.values.kind = kind;

  if (!stored) {
    draft.changes.kind = kind;
    if (row.has('serial', 'mac')) fillDefaults(row, kind ?? 'camera', planning);
  } else if (kind && kind !== stored.kind) {
    const storedKind = DEVICE_KIND_LABELS[stored.kind][planning.language];
    row.flag('fleet:import.row.other-kind', 'kind', { name: stored.name, kind: storedKind });
  }
  draft.take(row, DEVICE);
  return draft;
}

/** All of the customer's devices: those that the file lists, then the other stored ones. */
export function planDevices(account: Account, planning: Planning): DeviceDraft[] {
  const index = new IdentifierIndex(account.storedDevices);
  const listed = account.rows.filter(isDeviceRow).map((row) => draftOf(row, index, planning));
  flagRepeats(listed);
  const listedIds = new Set(listed.map(({ id }) => id));
  const others = account.storedDevices.filter(({ id }) => !listedIds.has(id));
  return [...listed, ...others.map((stored) => new DeviceDraft(stored))];
}
