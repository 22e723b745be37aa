import type { LeptosDoom } from "leptos-doom";
import "leptos-doom/react";
import { StrictMode, useRef, useState, version } from "react";
import { createRoot } from "react-dom/client";

function Arcade() {
  const game = useRef<LeptosDoom>(null);
  const [map, setMap] = useState("E1M1");
  const [started, setStarted] = useState("nothing");
  const [isShown, setShown] = useState(true);
  return (
    <>
      <h1>React {version}</h1>
      <p>Started {started}</p>
      <button type="button" onClick={() => setMap("E1M2")}>
        Next map
      </button>
      <button type="button" onClick={() => game.current?.turn(90)}>
        Turn
      </button>
      <button type="button" onClick={() => setShown(!isShown)}>
        Hide
      </button>
      {isShown && (
        <leptos-doom
          ref={game}
          iwad="/packs/freedoom1.wad.pack"
          map={map}
          hud={false}
          no-monsters
          style={{ width: 320 }}
          ondoom-level-start={({ detail }) => setStarted(detail.toUpperCase())}
        />
      )}
    </>
  );
}

// @ts-expect-error The types know the views.
export const refused = <leptos-doom view="top" />;

createRoot(document.querySelector("#root") as Element).render(
  <StrictMode>
    <Arcade />
  </StrictMode>,
);
