import type { NetworkInterfaceInfo } from 'node:os';

const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|wg)/i;
/** Most home routers hand out the first of these. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The address by which a phone on the same Wi-Fi most likely reaches this computer. */
export function lanAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address }) => {
        const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
        const rank = range < 0 ? PRIVATE_RANGES.length : range;
        return { address, rank: rank + (VIRTUAL.test(name) ? 10 : 0) };
      }),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address;
}
