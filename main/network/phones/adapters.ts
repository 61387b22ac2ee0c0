// Which of this computer's addresses goes in the QR code.
import os from 'node:os';
import type { Adapter } from '../../contract/commands/phones';

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)|virtual|vmware|wsl|vpn|tailscale|zerotier|hamachi|wireguard|bluetooth/i;
/** VirtualBox, VMware, Hyper-V, Parallels and Docker, and tunnels, which have no hardware address. */
const VIRTUAL_HARDWARE = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:00:00:00:00:00)/i;
const WIRELESS_NAME = /^wl|wi-?fi|wireless/i;
const PRIVATE_ADDRESS = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;
/** What an adapter gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;

function doubtAbout({ name, address, isVirtual }: Adapter): number {
  const signs = [
    SELF_ASSIGNED.test(address),
    isVirtual,
    !PRIVATE_ADDRESS.test(address),
    !WIRELESS_NAME.test(name),
  ];
  return signs.reduce((doubt, sign) => doubt * 2 + Number(sign), 0);
}

/** The likeliest to be on the phones' network comes first. */
export function adaptersIn(interfaces = os.networkInterfaces()): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({
          name,
          address,
          isVirtual: VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac),
        })),
    )
    .sort((a, b) => doubtAbout(a) - doubtAbout(b));
}
