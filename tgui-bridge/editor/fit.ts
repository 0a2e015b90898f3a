import { useLayoutEffect, useRef, useState } from 'react';

/** A ref for the room, and the share of its width that gives each pixel whole screen pixels. */
export function useFit(width: number, height: number) {
  const room = useRef<HTMLDivElement>(null);
  const [share, setShare] = useState(1);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const fit = () => {
      const box = element.getBoundingClientRect();
      const [across, down] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
      const zoom = Math.floor(Math.min(across / width, down / height));
      if (zoom > 0) setShare((zoom * width) / across);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [width, height]);
  return [room, share] as const;
}
