import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { reportFailedLoad } from "../state/store.ts";

/** Like React's `lazy`, but shown as soon as it arrives, and a failure leaves the page standing. */
export function loadLater<Props extends { onClose?: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let loaded: ComponentType<Props> | undefined;
  return function Later(props) {
    const [Part, setPart] = useState(() => loaded);
    const { onClose } = props;
    useEffect(() => {
      load().then(
        (part) => setPart(() => (loaded = part)),
        () => {
          reportFailedLoad();
          onClose?.();
        },
      );
    }, [onClose]);
    return Part && <Part {...props} />;
  };
}
