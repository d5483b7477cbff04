import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { webAddress } from "../text/web-address.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  src?: string | null;
  look?: "picture" | "avatar";
  icon?: IconName;
}

/** The icon stays until the picture has loaded, so a slow or broken one leaves no hole. */
export function Picture({ src, look = "picture", icon = "parcel" }: Props): JSX.Element {
  const [loaded, setLoaded] = useState(false);
  const address = webAddress(src);
  return (
    <div class={loaded ? `${look} loaded` : look} part={look}>
      <Icon name={icon} />
      {address && <img loading="lazy" src={address} alt="" onLoad={() => setLoaded(true)} />}
    </div>
  );
}
