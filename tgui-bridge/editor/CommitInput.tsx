import { useState } from 'react';
import { classes } from 'tgui-core/react';
import { TextInput } from '../ui/index.js';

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
    <TextInput
      {...{ label, limit }}
      className={classes(['Input', monospace && 'Input--monospace'])}
      placeholder={undefined}
      value={draft ?? value}
      onChange={setDraft}
      onBlur={commit}
      onEnter={commit}
      onEscape={() => setDraft(null)}
    />
  );
}
