/** What a click does, and the player's can. */
import { useCallback } from 'react';
import { Control } from '../common/Control.js';
import { send } from '../common/connection.js';
import type { HandTool } from '../common/wire.js';
import { raise } from '../tgui/windows.js';
import { useKeys } from './useKeys.js';

const TOOLS: { tool: HandTool; label: string; icon: string }[] = [
  { tool: 'walk', label: 'Walk', icon: 'person-walking' },
  { tool: 'spray', label: 'Spray', icon: 'spray-can' },
  { tool: 'wash', label: 'Wash', icon: 'soap' },
  { tool: 'examine', label: 'Examine', icon: 'magnifying-glass' },
  { tool: 'scissors', label: 'Scissors', icon: 'scissors' },
  { tool: 'tattoo', label: 'Tattoo', icon: 'pen-nib' },
  { tool: 'roll', label: 'Roll', icon: 'scroll' },
];

type Props = { tool: HandTool; charges: number; onTool(tool: HandTool): void };

function openCan(): void {
  send({ type: 'open_can' });
  raise('Crayon');
}

export function Hotbar({ tool, charges, onTool }: Props) {
  const onKey = useCallback(
    (code: string) => {
      const chosen = TOOLS.find((_, at) => code === `Digit${at + 1}`);
      if (chosen) onTool(chosen.tool);
      if (code === 'KeyC') openCan();
    },
    [onTool],
  );
  useKeys(onKey);
  return (
    <div className="Hotbar" role="toolbar" aria-label="Hands">
      <Control icon="spray-can-sparkles" className="Control Control--main" onClick={openCan}>
        Open the can <kbd aria-hidden>C</kbd>
      </Control>
      <Control title="Examine the can" onClick={() => send({ type: 'examine_can' })}>
        {Number(charges.toFixed(1))} charges
      </Control>
      <Control
        icon="fill-drip"
        title="Refill the can"
        onClick={() => send({ type: 'refill_can' })}
      />
      <hr />
      {TOOLS.map(({ tool: own, label, icon }, at) => (
        <Control key={own} icon={icon} aria-pressed={own === tool} onClick={() => onTool(own)}>
          {label} <kbd aria-hidden>{at + 1}</kbd>
        </Control>
      ))}
    </div>
  );
}
