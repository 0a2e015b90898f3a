/** What to try, the round's controls, and chat. */
import { plainText } from 'aphelion-graffiti';
import { useEffect, useRef, useState } from 'react';
import { Control } from '../common/Control.js';
import { send } from '../common/connection.js';
import { useStore } from '../common/store.js';
import { chat, round, roundState } from '../round/state.js';
import { Options } from './Options.js';
import { Salon } from './Salon.js';

function Guide({ isSketch }: { isSketch: boolean }) {
  return isSketch ? (
    <ol>
      <li>This is a server's map, rebuilt from its paint alone. The rest is uncharted.</li>
      <li>
        Open the <b>Manager</b> to list every piece and jump to one.
      </li>
      <li>
        Choose an <b>account</b> below, then open the can to see its library.
      </li>
      <li>
        Choose the <b>map</b> practice_station for bare walls to paint.
      </li>
    </ol>
  ) : (
    <ol>
      <li>
        <b>Open the can</b>, arm a piece on its Custom Graffiti tab, and click a wall.
      </li>
      <li>Walk off half-way. The can offers to resume.</li>
      <li>
        Draw your own: <b>New</b> for the studio, <b>Freehand</b> for a wall, floor, window or
        poster.
      </li>
      <li>
        Turn the <b>lights</b> off, then start a <b>new round</b>. The art stays.
      </li>
      <li>
        Open{' '}
        <a href="./" target="_blank" rel="noopener">
          a second tab
        </a>{' '}
        for a second player.
      </li>
    </ol>
  );
}

function Chat() {
  const lines = useStore(chat);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lines.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines]);
  return (
    <div ref={log} className="Chat" role="log" aria-label="Chat">
      {lines.map(({ id, tone, html, times }) => (
        <p key={id} className={`Chat--${tone}`}>
          {plainText(html)}
          {times > 1 && <small>×{times}</small>}
        </p>
      ))}
    </div>
  );
}

export function Sidebar() {
  const current = useStore(round);
  const { lights } = useStore(roundState);
  const [isSalon, setSalon] = useState(false);
  if (!current) return null;
  return (
    <aside className="Sidebar">
      <header>
        <h1>Practice station</h1>
        <a href="viewer/" target="_blank" rel="noopener">
          Piece viewer
        </a>
      </header>
      <nav className="ControlRow" aria-label="What to try">
        <Control icon="spray-can" aria-pressed={!isSalon} onClick={() => setSalon(false)}>
          Graffiti
        </Control>
        <Control icon="scissors" aria-pressed={isSalon} onClick={() => setSalon(true)}>
          Hair and tattoos
        </Control>
      </nav>
      {isSalon ? <Salon account={current.account} /> : <Guide isSketch={current.isSketch} />}
      <div className="ControlRow">
        <Control icon="lightbulb" onClick={() => send({ type: 'lights', on: !lights })}>
          Lights {lights ? 'off' : 'on'}
        </Control>
        <Control icon="shield-halved" onClick={() => send({ type: 'open_manager' })}>
          Manager
        </Control>
        <Control icon="rotate" onClick={() => send({ type: 'new_round', map: current.map })}>
          New round
        </Control>
      </div>
      <Options round={current} />
      <Chat />
    </aside>
  );
}
