/** What to try with hair and tattoos, and character setup. */

import { Control } from '../common/Control.js';
import { send } from '../common/connection.js';
import { useStore } from '../common/store.js';
import {
  type AppearanceView,
  type BodyCommand,
  type CharacterOptions,
  type Equipment,
  SLOTS,
} from '../common/wire.js';
import { appearances, DIRS } from '../round/appearances.js';

type Option = keyof CharacterOptions | keyof Equipment;

const EDITORS = [
  { target: 'hair', label: 'Hair' },
  { target: 'facial_hair', label: 'Facial hair' },
  { target: 'markings', label: 'Markings' },
] as const;

const OPTIONS: { key: Option; label: string; hint: string }[] = [
  { key: 'taur', label: 'Taur body', hint: 'Markings get a canvas two tiles wide' },
  { key: 'dipped', label: 'Dipped hair', hint: 'A gradient over your hair and its paint' },
  { key: 'glow', label: 'Allow glow', hint: 'Off, your next body wears its paint unlit' },
  { key: 'jacket', label: 'Jacket', hint: 'Nobody can tattoo your chest or arms' },
  { key: 'mirror', label: 'Hand mirror', hint: 'You can work on your own back' },
];

const SLOT_NUMBERS = Array.from({ length: SLOTS }, (_, at) => at + 1);

const tell = (command: BodyCommand) => send({ type: 'body', command });

function setOption({ options, equipment }: AppearanceView, key: Option, isOn: boolean): void {
  if (key in equipment) tell({ type: 'equip', ...equipment, [key]: isOn });
  else tell({ type: 'set_options', ...options, [key]: isOn });
}

type SlotsProps = { label: string; type: 'select' | 'spawn'; current: number | null };

function Slots({ label, type, current }: SlotsProps) {
  return (
    <div className="Salon__slots">
      <span aria-hidden>{label}</span>
      {SLOT_NUMBERS.map((slot) => (
        <Control
          key={slot}
          aria-label={`${label} character ${slot}`}
          title={`${label} character ${slot}`}
          aria-pressed={slot === current}
          onClick={() => tell({ type, slot })}
        >
          {slot}
        </Control>
      ))}
    </div>
  );
}

export function Salon({ account }: { account: string }) {
  const appearance = useStore(appearances)[account];
  if (!appearance) return null;
  const isOn = { ...appearance.options, ...appearance.equipment };
  return (
    <>
      <ol>
        <li>
          Draw your <b>hair</b> or <b>markings</b> below, and save. Emissive paint glows with the
          lights off.
        </li>
        <li>
          Open{' '}
          <a href="./" target="_blank" rel="noopener">
            a second tab
          </a>
          , and click that player with <b>Scissors</b> or <b>Tattoo</b>. They approve your work in a
          mirror.
        </li>
      </ol>
      <section className="Salon" aria-label="Character setup">
        <div className="Salon__views" role="img" aria-label="Your mannequin">
          {DIRS.map((dir) => (
            <span key={dir} style={{ backgroundImage: `url(${appearance.pictures.paint[dir]})` }} />
          ))}
        </div>
        <div className="ControlRow">
          <Slots label="Edit" type="select" current={appearance.slot} />
          <Slots label="Spawn" type="spawn" current={appearance.spawnSlot} />
        </div>
        <div className="ControlRow">
          {EDITORS.map(({ target, label }) => (
            <Control
              key={target}
              className="Control Control--main"
              onClick={() => tell({ type: 'open_setup', target })}
            >
              {label}
            </Control>
          ))}
        </div>
        <div className="Salon__options">
          {OPTIONS.map(({ key, label, hint }) => (
            <label key={key} title={hint}>
              <input
                type="checkbox"
                checked={isOn[key]}
                onChange={() => setOption(appearance, key, !isOn[key])}
              />
              {label}
            </label>
          ))}
        </div>
      </section>
      <div className="ControlRow">
        <Control icon="scissors" onClick={() => tell({ type: 'resume', tattoo: false })}>
          Resume haircut
        </Control>
        <Control icon="pen-nib" onClick={() => tell({ type: 'resume', tattoo: true })}>
          Resume tattoo
        </Control>
      </div>
    </>
  );
}
