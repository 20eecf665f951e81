/** @file The jobs, by the names that links use for them. */

/** @type {Record<string, {title: string, about: string}>} */
export const JOBS = {
  showdown: { title: "Who wins?", about: "Hands, side pots, odd chips" },
  situation: { title: "What went wrong?", about: "Exposed card, misdeal, bad bet, wrong push" },
  "bring-in": { title: "Who brings it in?", about: "From the door cards" },
  "first-to-act": { title: "Who acts first?", about: "From the boards" },
  "short-deck": { title: "Short deck", about: "Will the stub go round?" },
  "short-all-in": { title: "Short all-in", about: "Call, complete or raise" },
  "pot-raise": { title: "Pot raise", about: "The most they can make it" },
  teach: { title: "Teach the table", about: "What to announce" },
  log: { title: "Log", about: "Rulings kept on this phone" },
};
