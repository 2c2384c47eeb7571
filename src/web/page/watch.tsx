// One battle, turn by turn. The pairing, the trial and the turn are all in the link.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Watching } from "../../report/pages/explorer.js";
import type { Playback } from "../../study/contract/playback.js";
import type { Calls } from "../protocol.js";
import { copyLink } from "./actions.js";
import { Dialog } from "./dialog.js";
import { call } from "./engine.js";
import { BattleMap, type Showing } from "./map.js";
import { complain } from "./notices.js";
import { lookAt } from "./view.js";
import { answerCount } from "./work.js";

const TURN_MS = 1600;

function Roster({ playback: { pieces, frames, strength = "boxes" }, at, chosen, onChoose }: Showing): JSX.Element {
  return (
    <ul class="roster">
      {frames[at].poses.map(({ boxesLeft, armourLeft, fate, lost }, piece) => {
        const { name, hue, boxes, armour } = pieces[piece];
        const left = `${boxesLeft} of ${boxes} ${strength}${armour ? `, ${armourLeft ?? armour} of ${armour} armour` : ""}`;
        return (
          <li key={piece} class={`${hue}${fate ? " lost" : ""}`}>
            <button type="button" aria-pressed={piece === chosen} onClick={() => onChoose(piece)}>
              <span>{name}</span>
              <span class="figure">{fate ?? left}</span>
              <span class="boxes">
                <span style={{ width: `${fate ? 0 : Math.min(100, (100 * boxesLeft) / boxes)}%` }} />
              </span>
              {!fate && lost.length > 0 && <small>Lost: {lost.join(", ")}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Player({
  playback,
  turn,
  onTurn,
}: {
  playback: Playback;
  turn: number;
  onTurn(turn: number): void;
}): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  const [chosen, choose] = useState<number | undefined>(undefined);
  const last = playback.frames.length - 1;
  const at = Math.min(turn, last);
  useEffect(() => {
    if (at >= last) setPlaying(false);
    const timer = isPlaying && at < last ? setTimeout(() => onTurn(at + 1), TURN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at, isPlaying]);
  const story = useRef<HTMLDivElement>(null);
  useEffect(() => void story.current?.scrollTo(0, 0), [at]);
  const stepTo = (next: number): void => {
    setPlaying(false);
    onTurn(Math.max(0, Math.min(last, next)));
  };
  const play = (): void => {
    if (!isPlaying) onTurn(at < last ? at + 1 : 0);
    setPlaying(!isPlaying);
  };
  const { title, lines } = playback.frames[at];
  const showing = { playback, at, chosen, onChoose: (piece: number) => choose(piece === chosen ? undefined : piece) };
  return (
    <div class={playback.isStrip ? "theatre strip" : "theatre"}>
      <BattleMap {...showing} />
      <div class="toolbar player">
        <button type="button" class="main" onClick={play}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        <button type="button" aria-label="Previous turn" onClick={() => stepTo(at - 1)}>
          ‹
        </button>
        <button type="button" aria-label="Next turn" onClick={() => stepTo(at + 1)}>
          ›
        </button>
        <input
          type="range"
          aria-label="Turn"
          min={0}
          max={last}
          value={at}
          onInput={(event) => stepTo(Number(event.currentTarget.value))}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div class="story" tabIndex={0} ref={story}>
        <p class="turn" aria-live="polite">
          <strong>{title}.</strong> {at === last && playback.ending}
        </p>
        <ul class="log">
          {lines.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        <Roster {...showing} />
        <p class="help">
          {playback.caption}{" "}
          {playback.pieces.some(({ arcs }) => arcs) && "Choose a ship to see how far its guns reached at the start. "}
          {playback.frames.some(({ markers }) => markers?.length) &&
            "Diamonds are fighter groups, and rings are missiles and bolts."}
        </p>
      </div>
    </div>
  );
}

/** `cells` are the pairings of a sweep, in words. */
export function Watch({ cells, watching }: { cells: readonly string[]; watching: Watching }): JSX.Element {
  const [playback, setPlayback] = useState<ReturnType<Calls["playback"]> | undefined>(undefined);
  const { cell, trial, turn } = watching;
  useEffect(() => {
    let isWanted = true;
    call("playback", cell, trial).then((found) => isWanted && setPlayback(found), complain);
    return () => {
      isWanted = false;
    };
    // Only which trial is typical can change as the answer is refined.
  }, [cell, trial, trial === undefined && answerCount.value]);
  const watch = (next: Partial<Watching>): void =>
    lookAt({ watch: { cell: playback?.cell, trial: playback?.trial, turn: 0, ...next } });
  const copy = (): void => {
    watch({ turn });
    copyLink();
  };
  return (
    <Dialog
      title={playback ? `Trial ${playback.trial}` : "Watch"}
      style="watch"
      onClose={() => lookAt({ watch: undefined, cell: undefined })}
    >
      {playback && (
        <>
          <div class="toolbar trials">
            {cells.length > 1 && (
              <select
                aria-label="The pairing to watch"
                value={playback.cell}
                onChange={(event) => watch({ cell: Number(event.currentTarget.value), trial: undefined })}
              >
                {cells.map((label, at) => (
                  <option key={at} value={at}>
                    {label}
                  </option>
                ))}
              </select>
            )}
            <div class="chips">
              {playback.notable.map(([label, number]) => (
                <button
                  type="button"
                  key={label}
                  aria-pressed={number === playback.trial}
                  onClick={() => watch({ trial: number })}
                >
                  {label}
                </button>
              ))}
              <button type="button" onClick={() => watch({ trial: playback.trial + 1 })}>
                Another
              </button>
              <button type="button" onClick={copy}>
                Copy its link
              </button>
            </div>
          </div>
          <Player
            key={`${playback.cell} ${playback.trial}`}
            playback={playback}
            turn={turn}
            onTurn={(next) => watch({ turn: next })}
          />
        </>
      )}
    </Dialog>
  );
}
