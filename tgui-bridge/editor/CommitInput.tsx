import { useState } from 'react';
import { classes } from 'tgui-core/react';
import { limitedValue } from '../ui/TextInput.js';

type Props = {
  label: string;
  value: string;
  /** The longest text allowed, in code points. */
  limit?: number;
  monospace?: boolean;
  /** Called on Enter or blur, if the text was changed. Escape drops the change. */
  onCommit(text: string): void;
};

/** A text box that reports its text only when typing ends. At other times it shows `value`. */
export function CommitInput({ label, value, limit = Infinity, monospace, onCommit }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const commit = () => {
    setDraft(null);
    if (draft !== null && draft !== value) onCommit(draft);
  };
  return (
    <input
      className={classes(['Input', monospace && 'Input--monospace'])}
      type="text"
      aria-label={label}
      autoComplete="off"
      spellCheck={false}
      value={draft ?? value}
      onChange={(event) => setDraft(limitedValue(event.currentTarget, limit))}
      onBlur={commit}
      onKeyDown={({ key, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(null);
      }}
    />
  );
}
