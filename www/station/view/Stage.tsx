/** The view of the station, with the names, progress bars and balloons that float over it. */
import { plainText } from 'aphelion-graffiti';
import { type MouseEvent, useEffect, useRef, useState } from 'react';
import { send } from '../common/connection.js';
import type { Pen } from '../common/pixels.js';
import { useStore } from '../common/store.js';
import type { HandTool, Tile } from '../common/wire.js';
import { appearances } from '../round/appearances.js';
import type { Floorplan } from '../round/floorplan.js';
import { balloons, round, roundState } from '../round/state.js';
import { Hotbar } from './Hotbar.js';
import { COLUMNS, cornerOf, HEIGHT, Renderer, ROWS, WIDTH } from './render.js';
import { starfield } from './tiles.js';

const STARS = { backgroundImage: `url(${starfield().toDataURL()})` };

type Props = { floorplan: Floorplan; account: string };

/** Draws a frame after each change, and keeps drawing only while something moves. */
function useDrawing({ floorplan, account }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const renderer = new Renderer(canvas.current?.getContext('2d') as Pen, floorplan);
    let request = 0;
    const requestFrame = () => {
      request ||= requestAnimationFrame(() => {
        request = 0;
        const me = roundState.value.players.find((mob) => mob.account === account);
        if (renderer.draw(roundState.value, cornerOf(floorplan, me), performance.now()))
          requestFrame();
      });
    };
    requestFrame();
    const stops = [roundState, appearances, floorplan.revision].map((store) =>
      store.subscribe(requestFrame),
    );
    return () => {
      for (const stop of stops) stop();
      cancelAnimationFrame(request);
    };
  }, [floorplan, account]);
  return canvas;
}

function View({ floorplan, account }: Props) {
  const canvas = useDrawing({ floorplan, account });
  const { players } = useStore(roundState);
  const me = players.find((mob) => mob.account === account);
  const corner = cornerOf(floorplan, me);
  const [tool, setTool] = useState<HandTool>('walk');
  const [hover, setHover] = useState<Tile>();
  useEffect(() => setTool(me?.armed ? 'spray' : 'walk'), [me?.armed]);

  function tileAt({ clientX, clientY, currentTarget }: MouseEvent): Tile {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = corner.x + Math.floor(((clientX - left) / width) * COLUMNS);
    return { x, y: corner.y - Math.floor(((clientY - top) / height) * ROWS), z: corner.z };
  }
  const over = ({ x, y, z }: Tile) => ({
    translate: `${100 * (x - corner.x)}% ${100 * (corner.y - y)}%`,
    display: z === corner.z ? undefined : 'none',
  });

  return (
    <div className="View" data-sketch={floorplan.isSketch}>
      <canvas
        ref={canvas}
        width={WIDTH}
        height={HEIGHT}
        role="img"
        aria-label="The station"
        data-corner={`${corner.x} ${corner.y}`}
        onPointerMove={(event) => setHover(tileAt(event))}
        onPointerLeave={() => setHover(undefined)}
        onClick={(event) =>
          send({ type: 'click', tool: event.shiftKey ? 'examine' : tool, tile: tileAt(event) })
        }
      />
      {hover && <div className="View__tile View__cursor" style={over(hover)} />}
      {players.map(({ account, name, tile, progress }) => (
        <div
          key={account}
          className="View__tile View__player"
          style={over(tile)}
          data-account={account}
          data-tile={`${tile.x} ${tile.y}`}
        >
          {progress !== null && (
            <progress aria-label={`${name} is working`} max={100} value={progress} />
          )}
          <span>{name}</span>
        </div>
      ))}
      {useStore(balloons).map(({ id, tile, html }) => (
        <div key={id} className="View__tile View__balloon" style={over(tile)}>
          <span role="alert">{plainText(html)}</span>
        </div>
      ))}
      {me && <Hotbar tool={tool} charges={me.charges} onTool={setTool} />}
    </div>
  );
}

export function Stage() {
  const current = useStore(round);
  return (
    <main className="Stage" style={STARS}>
      {current && <View floorplan={current.floorplan} account={current.account} />}
    </main>
  );
}
