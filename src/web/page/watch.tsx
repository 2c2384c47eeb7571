import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Playback } from "../../study/contract/playback.js";
import { call } from "./engine.js";
import { BattleMap } from "./map.js";
import { complain } from "./notices.js";
import { answerCount, isStale } from "./work.js";

const TURN_MS = 1300;

function Roster({
  playback: { pieces, frames, strength = "boxes" },
  at,
}: {
  playback: Playback;
  at: number;
}): JSX.Element {
  return (
    <ol class="roster">
      {frames[at].poses.map(({ boxesLeft, fate, lost }, piece) => {
        const { name, hue, boxes } = pieces[piece];
        return (
          <li key={piece} class={`${hue}${fate ? " lost" : ""}`}>
            <span>
              {piece + 1}. {name}
            </span>
            <span class="figure">{fate ?? `${boxesLeft} of ${boxes} ${strength}`}</span>
            <span class="boxes">
              <span style={{ width: `${fate ? 0 : (100 * boxesLeft) / boxes}%` }} />
            </span>
            {!fate && lost.length > 0 && <small>Lost: {lost.join(", ")}</small>}
          </li>
        );
      })}
    </ol>
  );
}

function Player({ playback }: { playback: Playback }): JSX.Element {
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const last = playback.frames.length - 1;
  useEffect(() => {
    if (at >= last) setPlaying(false);
    const timer = isPlaying && at < last ? setTimeout(() => setAt(at + 1), TURN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at, isPlaying]);
  const stepTo = (turn: number): void => {
    setPlaying(false);
    setAt(Math.max(0, Math.min(last, turn)));
  };
  const play = (): void => {
    if (!isPlaying) setAt(at < last ? at + 1 : 0);
    setPlaying(!isPlaying);
  };
  const { title, lines } = playback.frames[at];
  return (
    <>
      <div class="toolbar">
        <button type="button" class="main" onClick={play}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        <button type="button" onClick={() => stepTo(at - 1)}>
          Previous turn
        </button>
        <button type="button" onClick={() => stepTo(at + 1)}>
          Next turn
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
      <p class="turn" aria-live="polite">
        <strong>{title}.</strong> {at === last && playback.ending}
      </p>
      <div class="theatre">
        <BattleMap playback={playback} at={at} />
        <Roster playback={playback} at={at} />
      </div>
      <p class="help">{playback.caption}</p>
      <ul class="log">
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </>
  );
}

/** `cells` are the pairings of a sweep, in words. */
export function Watch({ cells }: { cells: readonly string[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [cell, setCell] = useState(0);
  const [trial, setTrial] = useState<number | undefined>(undefined);
  const [playback, setPlayback] = useState<Playback | undefined>(undefined);
  useEffect(() => {
    let isWanted = isOpen && !isStale.value;
    if (isWanted) call("playback", cell, trial).then((found) => isWanted && setPlayback(found), complain);
    return () => {
      isWanted = false;
    };
  }, [isOpen, cell, trial, answerCount.value]);
  return (
    <details class="watch" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Watch a battle</summary>
      {isOpen && playback && (
        <>
          <div class="toolbar">
            {cells.length > 1 && (
              <select
                aria-label="The pairing to watch"
                value={cell}
                onChange={(event) => {
                  setCell(Number(event.currentTarget.value));
                  setTrial(undefined);
                }}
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
                  onClick={() => setTrial(number)}
                >
                  {label}
                </button>
              ))}
              <button type="button" onClick={() => setTrial(playback.trial + 1)}>
                Another battle
              </button>
            </div>
            <span class="help">Trial {playback.trial}</span>
          </div>
          <Player
            key={JSON.stringify([cell, playback.trial, playback.frames.length, playback.pieces.length])}
            playback={playback}
          />
        </>
      )}
    </details>
  );
}
