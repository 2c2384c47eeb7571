// A control for any setting, from its declaration.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { distinct } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import { choicesOf, DICE, othersFor, spreadOver, UNSET, withoutThousands } from "../choices.js";
import type { Field, Offer } from "../protocol.js";
import { useAsTyped } from "./as-typed.js";
import { Counted } from "./counted.js";
import { pressValue, setValue } from "./editing.js";
import { Editor } from "./editor.js";
import { faultIn, mistakeIn } from "./faults.js";
import { keepFocus } from "./focus.js";
import { Picker } from "./picker.js";
import { Stepper, Typed } from "./stepper.js";
import { areOffersCurrent, fault, isCurrent, moreOffers, offers, planned, remark, status } from "./work.js";

const MOST_CHIPS = 9;
const WORDS: Readonly<Record<string, string>> = { true: "yes", false: "no" };

interface ChoiceProps {
  readonly field: Field;
  readonly choices: readonly string[];
  readonly offer: Offer | undefined;
  readonly pressed: readonly string[];
  readonly isMany: boolean;
}

const choose = ({ name, isRequired }: Field, values: readonly string[]): void => {
  if (values.length > 0 || !isRequired) pressValue(name, ...(values.length ? [values.join(",")] : []));
};

function Chips({ field, choices, offer, pressed, isMany }: ChoiceProps): JSX.Element {
  const all = distinct([...choices, ...pressed]);
  const press = (chip: string): void => {
    const toggled = pressed.includes(chip) ? pressed.filter((it) => it !== chip) : [...pressed, chip];
    // The first of a list is its base, so a list keeps the order in which it was chosen.
    choose(field, !isMany ? [chip] : field.isList ? toggled : all.filter((it) => toggled.includes(it)));
  };
  const whyNot = (chip: string): string | undefined => {
    const least = field.control.type === "several" ? field.control.least : undefined;
    if (pressed.includes(chip)) return least === pressed.length ? `it takes ${least} to compare` : undefined;
    const isApart = isMany && pressed.length > 0 && offer?.apart.has(chip);
    return offer?.unfit.get(chip) ?? (isApart ? "these cannot be compared in one question" : undefined);
  };
  const reasons = distinct(all.flatMap((chip) => whyNot(chip) ?? []));
  return (
    <>
      <div class="chips">
        {all.map((chip) => (
          <button
            type="button"
            key={chip}
            aria-pressed={pressed.includes(chip)}
            disabled={whyNot(chip) !== undefined}
            title={whyNot(chip)}
            onClick={() => press(chip)}
          >
            {WORDS[chip] ?? chip}
          </button>
        ))}
      </div>
      {reasons.length > 0 && <p class="help">Not offered: {reasons[0].replace(/\.?$/, ".")}</p>}
    </>
  );
}

function LongChoice({ field, choices, offer, pressed, isMany }: ChoiceProps): JSX.Element {
  const least = "least" in field.control ? field.control.least : undefined;
  return (
    <div class="value">
      <Picker
        label={field.label}
        shown={pressed.join(", ") || field.usual}
        {...{ choices, offer }}
        groups={field.groups}
        chosen={pressed}
        least={isMany ? (least ?? 1) : undefined}
        onPick={(values) => choose(field, values)}
      />
    </div>
  );
}

interface OneProps {
  readonly field: Field;
  readonly offer: Offer | undefined;
  readonly text: string;
  readonly at: number;
  readonly isAlone: boolean;
  readonly usual: string;
  onChange(text: string): void;
  onPress(text: string): void;
}

function OneValue({ field, offer, text, at, isAlone, usual, onChange, onPress }: OneProps): JSX.Element {
  const { control, name, groups } = field;
  const shared = { label: at ? `${field.label} ${at + 1}` : field.label, text, onChange };
  switch (control.type) {
    case "counted": {
      const isOld = !isCurrent("planned");
      const total = isOld && status.value !== "working" ? undefined : planned.value?.totals[name]?.[at];
      const own = { choices: control.choices, groups, offer, isAlone, isOld, total, onPress };
      return <Counted {...shared} {...own} />;
    }
    case "formula":
      return <Editor {...shared} language="formula" mistake={mistakeIn(text, isAlone)} />;
    case "number":
      return (
        <Stepper
          {...shared}
          least={control.least}
          most={control.most}
          placeholder={usual}
          unfit={offer?.unfit}
          onPress={onPress}
        />
      );
    case "dice":
      return (
        <div class="pool">
          <Typed {...shared} />
          <div class="chips">
            {DICE.map((die) => (
              <button
                type="button"
                key={die}
                aria-label={`${shared.label}: add a ${die}`}
                onClick={() => onPress(`${text} ${die}`.trim())}
              >
                +{die}
              </button>
            ))}
          </div>
        </div>
      );
    default:
      return <Typed {...shared} placeholder={usual} />;
  }
}

/** Hints such as points are given only while they are those of the present question. */
function offerFor(name: string): Offer | undefined {
  const offer = offers.value.get(name) ?? moreOffers.value?.offers.get(name);
  return offer && !isCurrent("offers") ? { ...offer, hints: new Map() } : offer;
}

export function Setting({ field, texts }: { field: Field; texts: readonly string[] }): JSX.Element {
  const { name, label, help, control, isList, isRequired } = field;
  const isVerbatim = control.type === "formula";
  const isWhole = isList || control.type === "text";
  const values = isVerbatim ? texts : texts.flatMap((text) => text.split(",")).map((text) => text.trim());
  const choices = control.type === "counted" ? undefined : choicesOf(field);
  const offer = offerFor(name);
  const effective = values.length === 0 ? planned.value?.effective[name] : undefined;
  const usual = effective ?? field.usual;
  // Words such as "d8, or the race's" press no button.
  const pressed = spreadOver(
    values.length
      ? values
      : (effective?.split(", ") ?? (planned.value ? [] : [usual])).filter((it) => choices?.includes(it)),
    choices ?? [],
  );
  const [wantsMany, setWantsMany] = useState(false);
  const original = useRef<string | undefined>(undefined);
  const isMany = isList || wantsMany || pressed.length > 1;
  const read = isWhole ? [texts.join(",")] : values.length ? values : [""];
  const plain = (rows: readonly string[]): string =>
    rows.map((it) => (control.type === "number" || control.type === "counted" ? withoutThousands(it) : it)).join(",");
  const [typed, keep] = useAsTyped<readonly string[]>(texts.join(","), read, plain);
  const rows = isVerbatim ? read : typed;
  const write = (next: readonly string[], set = pressValue): void => {
    keep(next);
    const kept = isRequired || next.some(Boolean) ? next : [];
    set(name, ...(isVerbatim || kept.length === 0 ? kept : [plain(kept)]));
  };
  const isStepped = control.type === "number" || control.type === "counted";
  const present = rows[0] ? rows : Number.isNaN(Number(usual || Number.NaN)) ? [] : [usual];
  const fitAfter = (all: readonly string[]): string[] =>
    othersFor(field, all)
      .filter((it) => !offer?.unfit.has(it))
      .slice(0, 1);
  const first = present.length ? present : fitAfter([]);
  const more = isStepped ? fitAfter(first) : first.slice(-1);
  const compare = (): void => {
    if (!choices) write([...first, ...more]);
    else if (!isMany) original.current = pressed[0];
    else if (pressed.length > 1) write([pressed.find((it) => it === original.current) ?? pressed[0]]);
    setWantsMany(!!choices && !isMany);
  };
  const message = faultIn(name);
  const said = remark.value?.name === name ? remark.value : undefined;
  const Choice = (choices?.length ?? 0) > MOST_CHIPS ? LongChoice : Chips;
  const whyIdle =
    !choices &&
    control.type === "number" &&
    more.length === 0 &&
    !texts.length &&
    [...(offer?.unfit.values() ?? [])][0];
  // Such as Dirtside's rules, in a game of the user's own.
  const isAlien = texts.length === 0 && !message && !said && choices?.every((it) => offer?.unfit.has(it));
  return (
    <fieldset
      class={message ? "setting wrong" : "setting"}
      hidden={isAlien && field.isMain}
      tabIndex={-1}
      data-setting={name}
    >
      <legend title={help}>{label}</legend>
      <span class="tools">
        {!isRequired && texts.length > 0 && (fault.value || !offer?.unfit.has(UNSET)) && (
          <button type="button" class="quiet" aria-label={`Reset ${label}`} onClick={keepFocus(() => pressValue(name))}>
            Reset
          </button>
        )}
        {!isWhole && (
          <button
            type="button"
            class="quiet"
            aria-label={`Compare ${label}`}
            aria-pressed={choices ? isMany : undefined}
            disabled={!choices && (first.length === 0 || more.length === 0)}
            onClick={compare}
          >
            Compare
          </button>
        )}
      </span>
      {choices ? (
        <Choice {...{ field, choices, offer, pressed, isMany }} />
      ) : (
        rows.map((text, at) => (
          <div class={rows.length > 1 ? "value among" : "value"} key={at}>
            <OneValue
              {...{ field, offer, text, at, usual }}
              isAlone={rows.length === 1}
              onChange={(next) => write(rows.with(at, next), setValue)}
              onPress={(next) => write(rows.with(at, next))}
            />
            {rows.length > 1 && (
              <button
                type="button"
                class="icon"
                aria-label={`Stop comparing ${label} ${at + 1}`}
                onClick={keepFocus(() => write(rows.toSpliced(at, 1)))}
              >
                ×
              </button>
            )}
          </div>
        ))
      )}
      {choices && wantsMany && pressed.length < 2 && <p class="help">Now choose the ones to compare.</p>}
      {whyIdle && areOffersCurrent.value && <p class="help">Not offered: {whyIdle.replace(/\.?$/, ".")}</p>}
      {said && (
        <p class={said.isRefusal ? "remark refusal" : "remark"} aria-live="polite">
          {said.text}
        </p>
      )}
      {message ? (
        <p class="mistake">{capitalised(message)}</p>
      ) : (
        (!field.isMain || isList) && <p class="help">{help}</p>
      )}
    </fieldset>
  );
}
