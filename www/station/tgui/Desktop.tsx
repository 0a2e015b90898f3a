import { useStore } from '../common/store.js';
import { Frame } from './Frame.js';
import { INTERFACES } from './interfaces.js';
import { front, windows } from './windows.js';

export function Desktop() {
  const frontId = useStore(front);
  return useStore(windows).map((open) => {
    const { size, Content } = INTERFACES[open.interface];
    return (
      <Frame key={open.id} open={open} size={size(open.data)} isFront={open.id === frontId}>
        <Content data={open.data} act={open.act} />
      </Frame>
    );
  });
}
