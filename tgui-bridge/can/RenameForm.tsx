import { useState } from 'react';
import { GRAFFITI_MAX_DESCRIPTION, GRAFFITI_MAX_NAME } from '../generated/wire.js';
import { Button, TextInput } from '../ui/index.js';
import type { Caption } from './useRename.js';

type Props = {
  initial: Caption;
  /** Whether `initial` is text that the server refused. */
  refused: boolean;
  onSave(caption: Caption): void;
  onCancel(): void;
};

export function RenameForm({ initial, refused, onSave, onCancel }: Props) {
  const [caption, setCaption] = useState(initial);
  const keys = { onEnter: () => onSave(caption), onEscape: onCancel };
  return (
    <div className="GraffitiCan__form">
      <TextInput
        label="Name"
        value={caption.name}
        limit={GRAFFITI_MAX_NAME}
        // A form that reopens by itself must not take keys meant for something else.
        autoFocus={!refused}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(name) => setCaption({ ...caption, name })}
        {...keys}
      />
      <TextInput
        label="Description"
        value={caption.description}
        limit={GRAFFITI_MAX_DESCRIPTION}
        onChange={(description) => setCaption({ ...caption, description })}
        {...keys}
      />
      <div className="Graffiti-bar">
        <span className="Graffiti-grow GraffitiCan__warning" role="alert">
          {refused && 'That was not saved. Try again.'}
        </span>
        <Button icon="check" color="good" onClick={keys.onEnter}>
          Save
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}
