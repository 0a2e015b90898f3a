import { useLayoutEffect, useRef, useState } from 'react';

/**
 * Fits an image into a container at the largest whole number of screen pixels to each of its own.
 * Returns the container's ref, and the fraction of its width that the image should fill.
 */
export function usePixelFit(width: number, height: number) {
  const container = useRef<HTMLDivElement>(null);
  const [widthFraction, setWidthFraction] = useState(1);
  useLayoutEffect(() => {
    const element = container.current;
    if (!element) return;
    const fit = () => {
      const box = element.getBoundingClientRect();
      const [across, down] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
      const zoom = Math.floor(Math.min(across / width, down / height));
      if (zoom > 0) setWidthFraction((zoom * width) / across);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [width, height]);
  return [container, widthFraction] as const;
}
