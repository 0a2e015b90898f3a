import type { ComponentProps } from 'react';

type Props = Omit<ComponentProps<'input'>, 'onChange'> & {
  label: string;
  value: string;
  /** The longest text, in code points as the server counts. `maxLength` counts an emoji as two. */
  limit: number;
  onChange(text: string): void;
  onEnter?(): void;
  onEscape?(): void;
};

/** The input's text, cut to `limit`. The excess comes off the text just typed, not off the end. */
function limitedValue({ value, selectionEnd }: HTMLInputElement, limit: number): string {
  if (Array.from(value).length <= limit) return value;
  const caret = selectionEnd ?? value.length;
  const rest = Array.from(value.slice(caret));
  const room = Math.max(0, limit - rest.length);
  return [...Array.from(value.slice(0, caret)).slice(0, room), ...rest].slice(0, limit).join('');
}

/** A text box in tgui's style. tgui's own keeps a copy of the text, and drops the focus on Enter. */
export function TextInput({ label, limit, onChange, onEnter, onEscape, ...props }: Props) {
  return (
    <input
      className="Input Graffiti-input"
      type="text"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      spellCheck={false}
      onChange={(event) => onChange(limitedValue(event.currentTarget, limit))}
      onKeyDown={(event) => {
        const handler = event.key === 'Enter' ? onEnter : event.key === 'Escape' && onEscape;
        if (!handler || event.nativeEvent.isComposing) return;
        event.preventDefault();
        handler();
      }}
      {...props}
    />
  );
}
