/** One click each. The page opens on the first. */
export const EXAMPLES = [
  { label: "Cantwell's salvo", link: "#salvo?weapons=A%2B3B&range=14&crew=veteran&firecons=2&hull=capital&screens=2" },
  { label: "Check a claim", link: "#study=jackpot" },
  { label: "Print a table", link: "#armour?weapon=MDC/1..5&armour=1..7&rows=weapon&columns=armour" },
  {
    label: "Compare races",
    link: "#battle?red=heavy-cruiser&red_race=narn,centauri,minbari,vorlon&blue=heavy-cruiser&blue_race=earth",
  },
] as const;
