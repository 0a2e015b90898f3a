/** Renders a window as tgui would, and has sample data for it. */
import { spyOn } from 'bun:test';
import { render } from '@testing-library/react';
import type { GraffitiArt } from 'aphelion-graffiti';
import type { WindowProps } from 'aphelion-graffiti/windows';
import { type ReactNode, StrictMode } from 'react';

/** Updates merge by top-level key, and everything in them is a new object, `act` included. */
export function renderWindow<Data>(Window: (props: WindowProps<Data>) => ReactNode, first: Data) {
  const acts: unknown[][] = [];
  let data = first;
  const tree = () => (
    <StrictMode>
      <Window data={JSON.parse(JSON.stringify(data))} act={(...message) => acts.push(message)} />
    </StrictMode>
  );
  const { rerender, unmount } = render(tree());
  return {
    /** The acts since the last call. */
    sent: () => acts.splice(0),
    update(changes: Partial<Data>) {
      data = { ...data, ...changes };
      rerender(tree());
    },
    unmount,
  };
}

/** As a player typed it, and as a server sends it. The entities in it were typed too. */
export const TYPED = `<b>"Жук's"</b> &lt;&#39; 🦊`;
export const ESCAPED = '&lt;b&gt;&#34;Жук&#39;s&#34;&lt;/b&gt; &amp;lt;&amp;#39; 🦊';

export function solidArt(color = '#ff0000cc'): GraffitiArt {
  return { w: 32, pal: color, grid: `g1${'81'.repeat(128)}`, glow: `g1${'80'.repeat(128)}` };
}

/** Gives canvases a context until disposed of, and lists the first pixel of each picture drawn. */
export function watchCanvases() {
  const drawn: number[][] = [];
  const context = {
    createImageData: (width: number, height: number) => ({
      data: new Uint8ClampedArray(width * height * 4),
    }),
    putImageData: ({ data }: ImageData) => drawn.push([...data.subarray(0, 4)]),
    clearRect() {},
  };
  const spy = spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context as never);
  return { drawn: () => drawn.splice(0), [Symbol.dispose]: () => spy.mockRestore() };
}
