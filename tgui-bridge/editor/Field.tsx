import { useState } from 'react';
import { classes } from 'tgui-core/react';

type Props = {
  label: string;
  value: string;
  maxLength?: number;
  monospace?: boolean;
  /** Called on Enter or blur, if the text was changed. Escape drops the change. */
  onCommit(text: string): void;
};

/** A text box that shows `value` whenever it is not being typed in, even if the text was refused. */
export function Field({ label, value, maxLength, monospace, onCommit }: Props) {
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
      maxLength={maxLength}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(null);
      }}
    />
  );
}
