import { useEffect, useState } from "react";
import { callSideWorker, type SideCall } from "../../worker/sideClient.ts";

export interface Answered<T> {
  /** The answer to this very call. */
  readonly value?: T;
  /** The latest answer to any call, for what may stay in view while the next is worked out. */
  readonly latest?: T;
  readonly error?: string;
}

/** Asks the side worker again whenever `call` is another function. */
export function useSideCall<T>(call: SideCall<T>): Answered<T> {
  const [state, setState] = useState<{ call?: SideCall<T>; value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    callSideWorker(call).then(
      (value) => wanted && setState({ call, value }),
      (error: Error) => wanted && setState({ call, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [call]);
  return { ...(state.call === call && state), latest: state.value };
}
