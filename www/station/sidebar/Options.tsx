/** Who the player is, which map is on, and how bad the connection is. */
import type { ComponentProps } from 'react';
import { send } from '../common/connection.js';
import { changeSettings, type Settings, settings } from '../common/settings.js';
import { useStore } from '../common/store.js';
import type { RoundFacts } from '../common/wire.js';
import { rejoinAs, sendCharacter } from '../round/state.js';

/** As in the game, a guest's characters last only the round. */
const GUEST = 'guest1';

type ChoiceProps<T> = {
  label: string;
  value: T;
  options: T[];
  describe?(option: T): string;
  onChoose(option: T): void;
};

function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { label, value, describe = String, onChoose } = props;
  const options = [...new Set([...props.options, value])];
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChoose(options[event.target.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {describe(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Field({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <label>
      <span>{label}</span>
      <input {...input} />
    </label>
  );
}

function changeCharacter(change: Partial<Settings>): void {
  changeSettings(change);
  sendCharacter();
}

export function Options({ round }: { round: RoundFacts }) {
  const { name, slowdown, latency, merge, patches } = useStore(settings);
  return (
    <>
      <div className="Options">
        <Choice
          label="Account"
          value={round.account}
          options={[...round.accounts, GUEST]}
          onChoose={rejoinAs}
        />
        {round.maps.length > 1 && (
          <Choice
            label="Map"
            value={round.map}
            options={round.maps}
            onChoose={(map) => send({ type: 'new_round', map })}
          />
        )}
        <Choice
          label="Paint jobs"
          value={slowdown}
          options={[1, 0.2, 0.05]}
          describe={(share) =>
            share === 1
              ? "At the game's pace"
              : `${Number((1 / share).toPrecision(3))} times as fast`
          }
          onChoose={(slowdown) => changeCharacter({ slowdown })}
        />
      </div>
      <details>
        <summary>Name and connection</summary>
        <div className="Options">
          <Field
            label="Character"
            value={name}
            placeholder={round.account}
            maxLength={100}
            onChange={(event) => changeCharacter({ name: event.target.value })}
          />
          <Choice
            label="Latency"
            value={latency}
            options={[0, 100, 300, 1000]}
            describe={(ms) => `${ms} ms`}
            onChoose={(latency) => changeSettings({ latency })}
          />
          <Field
            label="Merge updates"
            type="checkbox"
            checked={merge}
            onChange={() => changeSettings({ merge: !merge })}
          />
          <Field
            label="Patch protocol"
            title="Off, the next editor speaks only what the DM server does"
            type="checkbox"
            checked={patches}
            onChange={() => changeSettings({ patches: !patches })}
          />
        </div>
      </details>
    </>
  );
}
