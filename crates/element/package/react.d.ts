import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { DoomEventMap, LeptosDoom, Props } from "./leptos-doom.js";
import "./leptos-doom.js";
type Listeners = {
    [Name in keyof DoomEventMap as `on${Name}`]?: (event: DoomEventMap[Name]) => void;
};
export type LeptosDoomProps = DetailedHTMLProps<HTMLAttributes<LeptosDoom>, LeptosDoom> & Partial<Props> & Listeners;
declare module "react" {
    namespace JSX {
        interface IntrinsicElements {
            "leptos-doom": LeptosDoomProps;
        }
    }
}
export {};
