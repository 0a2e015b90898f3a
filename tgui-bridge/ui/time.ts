function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** Unix seconds as the local `YYYY-MM-DD` and `HH:MM`. Files may hold any text for a time. */
export function localTime(seconds: string): { day: string; clock: string } | null {
  const date = new Date(Number(seconds) * 1000);
  if (!(date.getTime() > 0)) return null;
  return {
    day: `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`,
    clock: `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`,
  };
}
