import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { adaptersIn } from '../../../main/network/phones/adapters';
import { MOST_PHONES } from '../../../main/network/phones/sessions';
import { siteOf } from '../../../main/network/phones/site';
import { LOOPBACK } from '../booths/loopback';
import { PhoneHost, SCRIPT, until } from './phone-host';

/** Sends the path exactly as it is written, which `fetch` would tidy. */
async function get({ port }, path, headers = {}, method = 'GET') {
  const sent = request({ host: LOOPBACK, port, path, headers, method, agent: false }).end();
  const [response] = await once(sent, 'response');
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}

describe('the switch', () => {
  it('opens no port and writes nothing while off, and closes the port again', async () => {
    const host = await PhoneHost.off();
    host.fair.nowMs += 5000;
    host.fair.app.tick();
    await expect(get(host, '/')).rejects.toThrow('ECONNREFUSED');
    expect(existsSync(host.fair.folder.at('phones.json'))).toBe(false);
    expect(await host.do('join-link')).toBeNull();
    await host.do('host-phones', { on: true });
    expect(host.printed).toEqual([(await host.do('join-link')).link]);
    expect(host.link).toMatch(new RegExp(`^http://127.0.0.1:${host.port}/\\w{5}$`));
    expect((await host.do('phones')).isReached).toBe(false);
    const phone = await host.visitor();
    expect(await host.do('phones')).toMatchObject({ isReached: true, connectedCount: 1 });
    await host.do('host-phones', { on: false });
    await until(() => expect(phone.socket.connected).toBe(false));
    await expect(get(host, '/')).rejects.toThrow('ECONNREFUSED');
  });

  it('is on for one run with the flag, and keeps its link for the next', async () => {
    const host = await PhoneHost.off();
    await host.restart(true);
    await host.restart(true);
    expect(host.printed).toEqual([host.link, host.link]);
    host.fair.restart();
    host.plugIn();
    expect((await host.do('phones')).isOn).toBe(false);
  });

  it('names a port that is taken, and tries again', async () => {
    const host = await PhoneHost.off();
    const other = createServer().listen(host.port, LOOPBACK);
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    await host.do('host-phones', { on: true });
    expect((await host.do('phones')).trouble).toContain(`using port ${host.port}`);
    await once(other.close(), 'close');
    host.fair.nowMs += 2000;
    host.fair.app.tick();
    await until(async () => expect((await host.do('phones')).trouble).toBeNull());
  });

  it.each(['fair.example', 'http://fair.example/fair', 'ftp://fair.example', 'http://a b'])(
    'refuses %s as the public URL',
    async (publicUrl) => {
      const host = await PhoneHost.on({}, { publicUrl });
      expect((await host.do('phones')).trouble).toContain('publicUrl');
      await expect(get(host, '/')).rejects.toThrow('ECONNREFUSED');
    },
  );

  it('stays off, and says why, if its own file is damaged', async () => {
    const host = await PhoneHost.off();
    writeFileSync(host.fair.folder.at('phones.json'), '{');
    host.fair.restart();
    host.plugIn();
    expect(host.fair.faults.splice(0)).toHaveLength(1);
    expect((await host.do('phones')).trouble).toContain('phones.json is damaged');
  });
});

describe('files', () => {
  it('are compressed and cached, and the page carries its policy', async () => {
    const host = await PhoneHost.on();
    const script = await get(host, '/assets/page-1a2b.js', { 'accept-encoding': 'gzip' });
    expect(gunzipSync(script.body).toString()).toBe(SCRIPT);
    expect(script.headers['cache-control']).toContain('immutable');
    const page = await get(host, new URL(host.link).pathname);
    expect(page.body.toString()).toContain('Join');
    expect(page.headers['cache-control']).toBe('no-cache');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
    expect((await get(host, '/', { 'if-none-match': page.headers.etag })).status).toBe(304);
    expect((await get(host, '/', { range: 'bytes=9-2' })).status).toBe(200);
  });

  it('that have vanished cost one request, and not the kiosk', async () => {
    const host = await PhoneHost.on();
    rmSync(`${host.pageFolder}/assets/page-1a2b.js`);
    await expect(get(host, '/assets/page-1a2b.js')).rejects.toThrow();
    expect((await get(host, '/')).status).toBe(200);
  });

  it("are only the page's own, and only to read", async () => {
    const host = await PhoneHost.on();
    const outside = ['/../', '/%2e%2e/', '/assets/../../', '/..%2f', '/..\\', '//', '/%00', '/%'];
    for (const path of [...outside.map((start) => `${start}private.txt`), '/.built', '/assets/'])
      expect.soft((await get(host, path)).status, path).toBe(404);
    expect((await get(host, '/', {}, 'POST')).status).toBe(405);
  });
});

it('answers to its own names and the public one, and to no foreign Host or Origin', async () => {
  const host = await PhoneHost.on({}, { publicUrl: 'https://fair.test' });
  expect(host.link).toMatch(/^https:\/\/fair.test\/\w{5}$/);
  host.printed.push(`http://${LOOPBACK}:${host.port}/`);
  for (const [headers, isOurs] of [
    [{ host: 'fair.test', origin: 'https://fair.test' }, true],
    [{ origin: 'https://fair.test' }, true],
    [{ origin: `http://${LOOPBACK}:${host.port}` }, true],
    [{ host: `other.test:${host.port}`, origin: `http://other.test:${host.port}` }, false],
    [{ host: 'fair.test.other.test' }, false],
    [{ origin: 'http://other.test' }, false],
    [{ origin: `http://${LOOPBACK}:1` }, false],
    [{ origin: 'null' }, false],
  ]) {
    const label = JSON.stringify(headers);
    expect((await get(host, '/', headers)).status, label).toBe(isOurs ? 200 : 403);
    const refusal = await host.phone({}, { extraHeaders: headers }).connect();
    expect(refusal, label).toEqual(isOurs ? null : { reason: 'no-socket' });
  }
});

describe('limits', () => {
  it('turn away a token that is not well formed', async () => {
    const host = await PhoneHost.on();
    for (const token of [undefined, '', 'short', 7, {}])
      expect(await host.phone({ token }).connect()).toEqual({ reason: 'invalid' });
  });

  it('refuse too much too fast, by session, and cut off a flood or a huge message', async () => {
    const host = await PhoneHost.on();
    const [eager, huge, calm] = [await host.visitor(), await host.visitor(), await host.player()];
    const before = host.fair.dump();
    const replies = await Promise.all(Array.from({ length: 150 }, () => eager.try('view')));
    expect(replies.map(({ code }) => code)).toContain('slow-down');
    for (let count = 0; count < 2000; count++) eager.socket.emit('request', {});
    huge.socket.emit('request', huge.request('check-name', { name: 'x'.repeat(70_000) }), () => {});
    await until(() =>
      expect([eager.socket.connected, huge.socket.connected]).toEqual([false, false]),
    );
    for (const junk of [null, 7, [], { id: 'x', type: 'constructor', input: {} }])
      expect((await calm.send(junk)).code).toBe('invalid');
    expect(host.fair.dump()).toBe(before);
    await calm.bet(100);
  });

  it('turn away the phone after the last, but make room for a player who comes back', async () => {
    const host = await PhoneHost.on();
    const ada = await host.player();
    ada.close();
    await until(async () => expect((await host.do('phones')).connectedCount).toBe(0));
    for (let count = 0; count < MOST_PHONES; count += 100)
      await Promise.all(Array.from({ length: 100 }, () => host.visitor()));
    expect(await host.phone().connect()).toEqual({ reason: 'full' });
    expect(await ada.connect()).toBeNull();
    expect((await host.do('phones')).connectedCount).toBe(MOST_PHONES);
  }, 120_000);
});

describe('the address in the link', () => {
  const nic = (address, mac = 'a4:5e:60:01:02:03') => [{ family: 'IPv4', address, mac }];
  const settings = { listen: '0.0.0.0', phonePort: 27183 };
  const originOf = (interfaces, chosen = null) =>
    siteOf(settings, adaptersIn(interfaces), chosen).origin;

  it.each([
    [
      'Linux',
      { docker0: nic('172.17.0.1'), virbr0: nic('192.168.122.1'), enp3s0: nic('10.0.0.7') },
    ],
    [
      'Windows',
      {
        'vEthernet (WSL)': nic('172.28.0.1'),
        'Ethernet 2': nic('192.168.56.1', '0a:00:27:00:00:0c'),
        Ethernet: nic('169.254.3.4'),
        'Wi-Fi': nic('10.0.0.7'),
      },
    ],
    ['macOS', { utun3: nic('10.8.0.2', '00:00:00:00:00:00'), en0: nic('10.0.0.7') }],
  ])("is the real adapter's on %s", (_, interfaces) => {
    expect(originOf(interfaces)).toBe('http://10.0.0.7:27183');
  });

  it('follows the chosen adapter to a new address, and does without it if it goes', () => {
    const wifi = { wlan0: nic('10.0.0.7') };
    expect(originOf({ ...wifi, eth0: nic('10.1.0.9') }, 'eth0')).toBe('http://10.1.0.9:27183');
    expect(originOf({ ...wifi, eth0: nic('10.2.0.4') }, 'eth0')).toBe('http://10.2.0.4:27183');
    expect(originOf(wifi, 'eth0')).toBe('http://10.0.0.7:27183');
    expect(siteOf(settings, [], null).isOffline).toBe(true);
  });
});
