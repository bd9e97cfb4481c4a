import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { launch, stop } from '../processes';
import type { Subprocess } from '../processes';
import type { Service } from './compose-project';

const PREFIX = 'kestrel-images-';
const SUBNET = '172.30.0';
const ROUTER = `${SUBNET}.1`;

const ip = (command: string): string =>
  execFileSync('ip', command.split(' '), { encoding: 'utf8' });

/** Whatever runs in one of these namespaces was started here. */
function removeNamespace(namespace: string): void {
  for (const pid of ip(`netns pids ${namespace}`).split('\n').filter(Boolean)) {
    try {
      process.kill(Number(pid), 'SIGKILL');
    } catch {
      // It has ended with its parent.
    }
  }
  ip(`netns delete ${namespace}`);
}

/** A run that was killed leaves its namespaces, which are named after its process. */
function removeAbandonedNamespaces(): void {
  const names = ip('netns list').matchAll(new RegExp(`^${PREFIX}(\\d+)\\S*`, 'gm'));
  for (const [namespace, pid] of names) if (!existsSync(`/proc/${pid}`)) removeNamespace(namespace);
}

export interface Host {
  name: string;
  address: string;
  namespace: string;
  forwarders: Subprocess[];
}

/**
 * The network that Compose would make, in namespaces that have no route to this machine or beyond.
 * Each container has a new address, a name server knows its name, and published ports are forwarded.
 */
export class Network {
  /** A container's /etc/resolv.conf. */
  readonly resolverFile: string;
  private readonly hostsFile: string;
  private readonly nameServerPid: number;
  private readonly router = `${PREFIX}${process.pid}`;
  private readonly hosts = new Set<Host>();
  private lastHostNumber = 1;

  constructor(private readonly directory: string) {
    this.hostsFile = path.join(directory, 'hosts');
    this.resolverFile = path.join(directory, 'resolv.conf');
    removeAbandonedNamespaces();
    ip(`netns add ${this.router}`);
    // A bridge without a MAC address of its own changes it as containers come and go.
    ip(`-n ${this.router} link add lan address 02:00:00:00:00:01 up type bridge`);
    ip(`-n ${this.router} address add ${ROUTER}/24 dev lan`);
    this.nameServerPid = this.startNameServer();
    process.once('exit', () => {
      for (const { namespace } of this.hosts) removeNamespace(namespace);
      removeNamespace(this.router);
    });
  }

  join(name: string, ports: Service['ports'] = []): Host {
    const number = ++this.lastHostNumber;
    const [namespace, address] = [`${this.router}-${number}`, `${SUBNET}.${number}`];
    const host: Host = { name, address, namespace, forwarders: [] };
    ip(`netns add ${namespace}`);
    this.hosts.add(host);
    ip(`-n ${this.router} link add to${number} type veth peer name eth0 netns ${namespace}`);
    ip(`-n ${this.router} link set to${number} master lan up`);
    ip(`-n ${namespace} address add ${address}/24 dev eth0`);
    for (const device of ['lo', 'eth0']) ip(`-n ${namespace} link set ${device} up`);
    ip(`-n ${namespace} route add default via ${ROUTER}`);
    // As in Docker, any user may listen on any port.
    ip(`netns exec ${namespace} sysctl net.ipv4.ip_unprivileged_port_start=0`);
    this.updateNames();

    for (const { host_ip, published, target } of ports) {
      const socket = path.join(this.directory, `${number}-${target}.sock`);
      const outer = [`TCP-LISTEN:${published},bind=${host_ip},fork,reuseaddr`, `UNIX:${socket}`];
      const inner = [`UNIX-LISTEN:${socket},fork`, `TCP:${address}:${target}`];
      host.forwarders.push(
        launch('socat', outer, { stdio: 'ignore' }),
        launch('ip', ['netns', 'exec', this.router, 'socat', ...inner], { stdio: 'ignore' }),
      );
    }
    return host;
  }

  /** Also kills the host's processes. */
  async leave(host: Host): Promise<void> {
    if (!this.hosts.delete(host)) return;
    removeNamespace(host.namespace);
    this.updateNames();
    await Promise.all(host.forwarders.map((forwarder) => stop(forwarder)));
  }

  private updateNames(): void {
    const lines = [...this.hosts].map(({ address, name }) => `${address} ${name}\n`);
    writeFileSync(this.hostsFile, lines.join(''));
    process.kill(this.nameServerPid, 'SIGHUP');
  }

  /** It knows the containers' names, and asks no other server. */
  private startNameServer(): number {
    const pidFile = path.join(this.directory, 'dnsmasq.pid');
    writeFileSync(this.hostsFile, '');
    writeFileSync(this.resolverFile, `nameserver ${ROUTER}\n`);
    const options = '--conf-file=/dev/null --user=root --no-resolv --no-hosts --local=//';
    const files = [`--addn-hosts=${this.hostsFile}`, `--pid-file=${pidFile}`];
    execFileSync('ip', ['netns', 'exec', this.router, 'dnsmasq', ...options.split(' '), ...files]);
    return Number(readFileSync(pidFile, 'utf8'));
  }
}
