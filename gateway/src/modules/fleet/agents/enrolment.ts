import { isThirdParty, MAX_DEVICE_NAME_LENGTH } from '@portal/shared-contracts/devices';
import { only } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { cancelCommands } from '../devices/commands';
import { lockDevice, requirePlace } from '../devices/guards';
import { relocate, retire, saveEdit } from '../devices/placement';
import { recordChange } from '../devices/record-change';
import { devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { camerasOfSameUnit, findListedCamera, freeSerial, loadInventory } from './matching';
import type { Inventory } from './matching';
import { releaseSources } from './release-sources';
import type { SourceRow } from './tables';

export interface Channel {
  channel: string;
  name?: string;
}

interface Enrolment extends Channel {
  agent: DeviceRow;
  source: SourceRow;
  inventory: Inventory;
  isFirst: boolean;
  /** Only for a unit with several channels. */
  number?: number;
}

function nameFor({ source, name, number }: Enrolment): string {
  const { protocol, host, hostname, pathname, search } = new URL(source.address);
  const place = protocol === 'rtsp:' ? host + pathname + search : hostname;
  const unit = [source.name ?? source.model, place].filter(Boolean).join(' ');
  const channel = number ? ` · ${name || number}`.slice(0, MAX_DEVICE_NAME_LENGTH / 2) : '';
  return unit.slice(0, MAX_DEVICE_NAME_LENGTH - channel.length) + channel;
}

/** A unit has one MAC address, and a customer's devices can't share one. */
function freeMac({ source, inventory, isFirst }: Enrolment): string | null {
  return isFirst && !inventory.devices.some(({ mac }) => mac === source.mac) ? source.mac : null;
}

function identityFor(enrolment: Enrolment) {
  const { agent, source, inventory, number } = enrolment;
  return {
    serial: freeSerial(source, agent.siteId, inventory, number),
    mac: freeMac(enrolment),
    manufacturer: source.manufacturer,
    model: source.model,
    thirdParty: !source.manufacturer || isThirdParty(source.manufacturer),
  };
}

async function addCamera(context: AuthoredContext, enrolment: Enrolment): Promise<DeviceRow> {
  const { agent, source, channel } = enrolment;
  const camera = only(
    await context.db
      .insert(devices)
      .values({
        ...identityFor(enrolment),
        dealerId: agent.dealerId,
        customerId: agent.customerId,
        siteId: agent.siteId,
        parentId: agent.id,
        kind: 'camera',
        name: nameFor(enrolment),
        sourceId: source.id,
        channel,
        capabilities: [],
        createdAt: context.now,
      })
      .returning(),
  );
  await requirePlace(context.db, camera);
  await recordChange(context, 'device.added', camera);
  return camera;
}

/** The camera keeps its name, licenses and history. Of what the dealer typed, only blanks are filled. */
async function takeOver(
  context: AuthoredContext,
  enrolment: Enrolment,
  id: string,
): Promise<DeviceRow> {
  const { agent, source, channel } = enrolment;
  const known = await lockDevice(context, id, 'health');
  const { device } = await relocate(context, known, { siteId: agent.siteId, parentId: agent.id });
  await cancelCommands(context, [id]);
  const camera = await saveEdit(context, device, {
    sourceId: source.id,
    channel,
    capabilities: [],
    mac: device.mac ?? freeMac(enrolment),
    model: device.model ?? source.model,
  });
  await releaseSources(context.db, [known]);
  return camera;
}

/** A camera that was added before its unit had said who it is learns that now. */
async function identify(context: AuthoredContext, enrolment: Enrolment, camera: DeviceRow) {
  const { source, inventory, channel } = enrolment;
  const others = { ...inventory, devices: inventory.devices.filter(({ id }) => id !== camera.id) };
  const { manufacturer, model, thirdParty } = camera;
  // Only the dealer can have made it first-party, and its licenses may rest on that.
  const keepsMaker = !source.manufacturer || !thirdParty;
  return saveEdit(context, camera, {
    ...identityFor({ ...enrolment, inventory: others }),
    ...(keepsMaker && { manufacturer, model, thirdParty }),
    channel,
  });
}

async function enrolChannel(context: AuthoredContext, enrolment: Enrolment): Promise<DeviceRow> {
  const { agent, source, inventory, channel, isFirst } = enrolment;
  const isThisChannel = (device: DeviceRow): boolean =>
    device.channel === channel || (isFirst && device.channel === '');
  const own = inventory.devices.find((each) => each.sourceId === source.id && isThisChannel(each));
  if (own?.channel === channel) return own;

  const known =
    camerasOfSameUnit(source, agent.siteId, inventory).find(isThisChannel) ??
    (isFirst ? findListedCamera(source, inventory) : undefined);
  if (!known) return own ? identify(context, enrolment, own) : addCamera(context, enrolment);

  const camera = await takeOver(context, enrolment, known.id);
  if (own) await retire(context, own);
  return camera;
}

/** Gives each channel of a source its camera: the one that the customer already has, or a new one. */
export async function enrolCameras(
  context: AuthoredContext,
  agent: DeviceRow,
  source: SourceRow,
  channels: Channel[],
): Promise<void> {
  const inventory = await loadInventory(context.db, agent.customerId);
  for (const [index, channel] of channels.entries()) {
    const camera = await enrolChannel(context, {
      ...channel,
      agent,
      source,
      inventory,
      isFirst: index === 0,
      number: channels.length > 1 ? index + 1 : undefined,
    });
    inventory.devices = [...inventory.devices.filter(({ id }) => id !== camera.id), camera];
  }
}
