/** The parts of a profile's address that narrow its games. `from` and `to` are days, both included. */
export type Filter = 'opponent' | 'army' | 'result' | 'rated' | 'from' | 'to';

/** When a day such as `2026-03-29` begins in the reader's time zone, or one that many days later. */
function midnight(day: string | null, later = 0): string {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + later);
  return Number.isNaN(time.getTime()) ? '' : String(time.getTime());
}

/** The server's query for what the page's address asks. */
export function searchOf(address: URLSearchParams): string {
  const wanted = {
    opponent: address.get('opponent')?.trim(),
    variant: address.get('army'),
    result: address.get('result'),
    rated: address.get('rated'),
    from: midnight(address.get('from')),
    until: midnight(address.get('to'), 1),
  };
  return String(
    new URLSearchParams(Object.entries(wanted).filter((pair): pair is [string, string] => !!pair[1])),
  );
}
