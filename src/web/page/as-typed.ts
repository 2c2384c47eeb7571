import { useState } from "preact/hooks";

/**
 * Text that is read back while it is half typed may fall into other parts, under the user's fingers. So what was typed
 * stands for as long as it still comes to `text`.
 */
export function useAsTyped<Typed>(
  text: string,
  read: Typed,
  write: (typed: Typed) => string,
): [shown: Typed, keep: (typed: Typed) => void] {
  const [typed, keep] = useState<Typed | undefined>(undefined);
  return [typed !== undefined && write(typed) === text ? typed : read, keep];
}
