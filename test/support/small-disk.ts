import { writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Launches the kiosk with a copy of its data folder on a small disk that no other process sees.
 * The file `filler` takes all the room. Returns the way to run a shell command in that folder.
 */
export async function launchOnFullReadOnlyDisk(kiosk) {
  const executablePath = path.join(kiosk.data, 'on-a-small-disk');
  // The shell stays in the real folder, which the new disk covers.
  const inside = `set -e; cd "${kiosk.data}"
    mount -t tmpfs -o size=16m small "$PWD"
    cp -r fairs lock *.json "$PWD"; rm -f "$PWD"/fairs/*-shm
    cat /dev/zero > "$PWD/filler" || mount -o remount,ro "$PWD"
    cd /; exec "$0" "$@"`;
  const electron = `"${process.env.CHANCE_FAIR_ELECTRON}" "${path.resolve('.')}"`;
  const script = `#!/bin/sh\nexec unshare -rm sh -c '${inside}' ${electron} "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o755 });
  await kiosk.launch({ executablePath });
  return (command) =>
    kiosk.app.evaluate(
      (_, [command, cwd]) => {
        const { spawnSync } = process.getBuiltinModule('node:child_process');
        return spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' }).stdout;
      },
      [command, kiosk.data],
    );
}
