/** The game's own dialogs: a colour, a file, Yes or No, and a choice. */
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { Control } from './common/Control.js';
import { send } from './common/connection.js';
import { useStore } from './common/store.js';
import { MAX_UPLOAD_BYTES, type MessageOf, type Outgoing, type Question } from './common/wire.js';
import { outage, questions, rejoinAs } from './round/state.js';

type Props = { title: string; onCancel(): void; children: ReactNode };

function Dialog({ title, onCancel, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="Prompt" aria-label={title} onClose={onCancel}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

function answer(reply: Outgoing): void {
  send(reply);
  questions.set(questions.value.slice(1));
}

function ColorDialog({ handle, initial }: MessageOf<'ask_color'>) {
  const input = useRef<HTMLInputElement>(null);
  const choose = (color: string | null) => answer({ type: 'color_chosen', handle, color });
  return (
    <Dialog title="Choose a colour" onCancel={() => choose(null)}>
      <input ref={input} type="color" aria-label="Colour" defaultValue={initial.slice(0, 7)} />
      <footer>
        <Control onClick={() => choose(input.current?.value ?? null)}>OK</Control>
        <Control onClick={() => choose(null)}>Cancel</Control>
      </footer>
    </Dialog>
  );
}

function FileDialog() {
  const cancel = () => answer({ type: 'upload_cancelled' });
  // A file that is cut short here is still too large for any editor, so the server says why.
  const upload = (file?: File) => file && answer(file.slice(0, MAX_UPLOAD_BYTES));
  return (
    <Dialog title="Import a file" onCancel={cancel}>
      <input
        type="file"
        aria-label="File"
        accept=".json,application/json"
        onChange={(event) => upload(event.target.files?.[0])}
      />
      <footer>
        <Control onClick={cancel}>Cancel</Control>
      </footer>
    </Dialog>
  );
}

function ConfirmDialog({ handle, question }: MessageOf<'confirm'>) {
  const reply = (yes: boolean) => answer({ type: 'confirmed', handle, yes });
  return (
    <Dialog title="Confirm" onCancel={() => reply(false)}>
      <p>{question}</p>
      <footer>
        <Control onClick={() => reply(false)}>No</Control>
        <Control onClick={() => reply(true)}>Yes</Control>
      </footer>
    </Dialog>
  );
}

function ChoiceDialog({ handle, question, choices, deciseconds }: MessageOf<'ask'>) {
  const choose = useCallback(
    (choice: string | null) =>
      answer({ type: 'body', command: { type: 'answered', handle, choice } }),
    [handle],
  );
  useEffect(() => {
    if (!deciseconds) return;
    const timer = setTimeout(() => choose(null), deciseconds * 100);
    return () => clearTimeout(timer);
  }, [choose, deciseconds]);
  return (
    <Dialog title="Custom style" onCancel={() => choose(null)}>
      <p>{question}</p>
      <footer className="Prompt__choices">
        {choices.map((choice) => (
          <Control key={choice} onClick={() => choose(choice)}>
            {choice}
          </Control>
        ))}
      </footer>
    </Dialog>
  );
}

function QuestionDialog({ question }: { question: Question }) {
  if (question.type === 'ask') return <ChoiceDialog {...question} />;
  if (question.type === 'ask_color') return <ColorDialog {...question} />;
  return question.type === 'confirm' ? <ConfirmDialog {...question} /> : <FileDialog />;
}

export function Dialogs() {
  const [question] = useStore(questions);
  const reason = useStore(outage);
  if (!reason) return question && <QuestionDialog key={question.id} question={question} />;
  return (
    <Dialog title="Disconnected" onCancel={() => location.reload()}>
      <p>{reason}</p>
      <footer>
        <Control onClick={() => location.reload()}>Reconnect</Control>
        <Control onClick={() => rejoinAs('')}>Join as another player</Control>
      </footer>
    </Dialog>
  );
}
