/** What to try with hair and tattoos, and character setup. */
import { Control } from '../Control.js';
import { send } from '../link.js';
import { useStore } from '../store.js';
import { looks } from './looks.js';
import { type BodyCommand, DIRS, type Outfit, SLOTS, type Target } from './wire.js';

const EDITORS: { target: Target; label: string }[] = [
  { target: 'hair', label: 'Hair' },
  { target: 'facial_hair', label: 'Facial hair' },
  { target: 'markings', label: 'Markings' },
];

const OPTIONS: { key: keyof Outfit; label: string; hint: string }[] = [
  { key: 'taur', label: 'Taur body', hint: 'Markings get a canvas two tiles wide' },
  { key: 'dipped', label: 'Dipped hair', hint: 'A gradient over your hair and its paint' },
  { key: 'glow', label: 'Allow glow', hint: 'Off, your next body wears its paint unlit' },
  { key: 'jacket', label: 'Jacket', hint: 'Nobody can tattoo your chest or arms' },
  { key: 'mirror', label: 'Hand mirror', hint: 'You can work on your own back' },
];

const tell = (command: BodyCommand) => send({ type: 'body', command });

function change(outfit: Outfit, key: keyof Outfit): void {
  const { taur, dipped, glow, jacket, mirror }: Outfit = { ...outfit, [key]: !outfit[key] };
  if (key === 'jacket' || key === 'mirror') tell({ type: 'equip', jacket, mirror });
  else tell({ type: 'build', taur, dipped, glow });
}

type SlotsProps = { label: string; type: 'select' | 'spawn'; current: number | null };

function Slots({ label, type, current }: SlotsProps) {
  return (
    <div className="Salon__slots">
      <span aria-hidden>{label}</span>
      {SLOTS.map((slot) => (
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
  const look = useStore(looks)[account];
  if (!look) return null;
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
            <span key={dir} style={{ backgroundImage: `url(${look.pictures.paint[dir]})` }} />
          ))}
        </div>
        <div className="Salon__row">
          <Slots label="Edit" type="select" current={look.slot} />
          <Slots label="Spawn" type="spawn" current={look.spawnSlot} />
        </div>
        <div className="Salon__row">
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
              <input type="checkbox" checked={look[key]} onChange={() => change(look, key)} />
              {label}
            </label>
          ))}
        </div>
      </section>
      <div className="Salon__row">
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
