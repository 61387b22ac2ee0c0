// What the game is played with: dice, coins, a spinner, a bag or cards.
import { t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { DEVICE_KINDS, STALL_LIMITS as LIMITS } from '../../main/contract/games/stall';
import type { Device, WeightedFace } from '../../main/contract/games/stall';
import { newDevice } from '../../main/contract/games/stall-pieces';
import { deviceName, deviceWords, kindName } from '../../main/contract/games/stall-words';
import { sumOf } from '../../main/contract/money';
import { Button } from '../controls/button';
import { Stepper } from '../controls/stepper';
import { dyesOf } from '../games/stall/art/device-art';
import { Devices } from '../games/stall/devices';
import type { Editing } from './editing';
import { freshName, hasValues, removeDevice, renameFace } from './edits';
import { KIND_ICONS, Line, Naming, Remove } from './parts';

interface PieceProps<Kind = Device> {
  editing: Editing;
  device: Kind;
  index: number;
}

function Faces({ editing, device, index }: PieceProps<Device & { faces: WeightedFace[] }>): VNode {
  const labels = device.faces.map(({ label }) => label);
  const change = (edit: (faces: WeightedFace[]) => unknown): void =>
    editing.change(({ devices }) => edit((devices[index] as typeof device).faces));
  const name = (number: number): string =>
    hasValues(device) ? String(number) : t`colour ${number}`;
  const [most, dyes] = [LIMITS.labels, dyesOf(device.faces)];
  return (
    <>
      {device.faces.map(({ label, weight }, at) => (
        <div class="design-face" key={at}>
          <i style={{ background: dyes[at]?.paint }} />
          <Naming
            {...{ label: t`Label`, text: label, longest: LIMITS.labelLength, taken: labels }}
            onText={(text) => editing.attempt((game) => renameFace(game, index, label, text))}
          />
          <Stepper
            label={device.kind === 'bag' ? t`Marbles marked ${label}` : t`Parts marked ${label}`}
            {...{ value: weight, min: 1, max: LIMITS.weight, show: (value) => `× ${value}` }}
            onChange={(value) => change((faces) => (faces[at]!.weight = value))}
          />
          {labels.length > 2 && (
            <Remove
              label={t`Remove ${label}`}
              onPress={() => change((faces) => faces.splice(at, 1))}
            />
          )}
        </div>
      ))}
      <Button
        look="quiet"
        disabled={labels.length >= most && t`It can have up to ${most} labels.`}
        onPress={() => change((faces) => faces.push({ label: freshName(labels, name), weight: 1 }))}
      >
        <Plus /> {t`Add a label`}
      </Button>
    </>
  );
}

function Piece({ editing, device, index }: PieceProps): VNode {
  const { devices, colour } = editing.shown.value;
  const name = deviceName(devices, index);
  const set = (changes: { count?: number; sides?: number }): void =>
    editing.change((game) => Object.assign(game.devices[index]!, changes));
  const held = device.kind === 'bag' ? sumOf(device.faces, ({ weight }) => weight) : Infinity;
  const howMany = {
    ...{ dice: t`How many dice?`, coins: t`How many coins?`, spinner: t`How many spins?` },
    ...{ bag: t`How many are drawn?`, cards: t`How many cards?` },
  }[device.kind];
  return (
    <section class="design-card" aria-label={name}>
      <header>
        <h3>{name}</h3>
        {devices.length > 1 && (
          <Remove
            label={t`Remove ${name}`}
            onPress={() => editing.change((game) => removeDevice(game, index))}
          />
        )}
      </header>
      <div class="design-felt">
        <Devices devices={[device]} colour={colour} faces={null} width={390} height={195} />
        <p>{deviceWords(device)}</p>
      </div>
      <Line label={howMany}>
        <Stepper
          {...{ label: howMany, value: device.count, show: String }}
          {...{ min: 1, max: Math.min(held, LIMITS.count[device.kind]) }}
          onChange={(count) => set({ count })}
        />
      </Line>
      {device.kind === 'dice' && (
        <Line label={t`How many sides?`}>
          <Stepper
            label={t`How many sides?`}
            {...{ value: device.sides, min: 2, max: LIMITS.sides, show: String }}
            onChange={(sides) => set({ sides })}
          />
        </Line>
      )}
      {'faces' in device && <Faces {...{ editing, device, index }} />}
    </section>
  );
}

export function Pieces({ editing }: { editing: Editing }): VNode {
  const { devices } = editing.shown.value;
  const most = LIMITS.devices;
  return (
    <>
      {devices.map((device, index) => (
        <Piece key={index} {...{ editing, device, index }} />
      ))}
      <h3>{t`Add another piece`}</h3>
      <div class="design-tiles">
        {DEVICE_KINDS.map((kind) => {
          const Icon = KIND_ICONS[kind];
          return (
            <Button
              key={kind}
              disabled={devices.length >= most && t`A game can have up to ${most} pieces.`}
              onPress={() => editing.change((game) => game.devices.push(newDevice(kind)))}
            >
              <Icon /> {kindName(kind)}
            </Button>
          );
        })}
      </div>
    </>
  );
}
