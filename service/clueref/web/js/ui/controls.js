import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

// A phone must not "correct" a clue, nor offer an earlier one.
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};

export const A_NAME = { ...AS_TYPED, autocapitalize: "words" };

/** For an input that acts as one types, inside a form that Enter would otherwise send. */
export const NOT_SUBMITTING = { onkeydown: (event) => event.key === "Enter" && event.preventDefault() };

/** `look` is class names: primary, good, bad, quiet, small, big. */
export function button(label, onclick, { look, symbol, ...props } = {}) {
  return h(
    "button.button",
    { type: "button", class: look, onclick, ...props },
    symbol && icon(symbol),
    label,
  );
}

export const submit = (label, props) => button(label, null, { type: "submit", look: "primary", ...props });

export const iconButton = (symbol, label, onclick) =>
  button(null, onclick, { look: "quiet round", symbol, "aria-label": label, title: label });

/** `onsubmit` is given the FormData and the form. */
export function form(onsubmit, ...children) {
  return h("form.stack", { onsubmit: ({ target }) => onsubmit(new FormData(target), target) }, children);
}

export function field(label, control, hint) {
  return h(".field", h("label", h("span.label", label), control), hint && h("p.hint", hint));
}

/** The props that tie an input to `state[name]`. */
export function bound(state, name, changed) {
  return {
    value: state[name],
    oninput({ target }) {
      state[name] = target.value;
      changed?.();
    },
  };
}

/** `choices` is pairs of a value and its label. */
export function select(choices, chosen, choose) {
  const onchange = ({ target }) => choose(choices[target.selectedIndex][0]);
  const options = choices.map(([value, label]) => h("option", { value: String(value) }, label));
  return h("select", { value: String(chosen), onchange }, options);
}

export function segments(label, choices, chosen, choose) {
  const segment = ([value, text]) =>
    h(
      "label",
      h("input", { type: "radio", name: label, checked: value === chosen, onchange: () => choose(value) }),
      h("span", text),
    );
  return h(".segments", { role: "radiogroup", "aria-label": label }, choices.map(segment));
}

export function toggle(label, checked, change, hint) {
  return h(
    "label.toggle",
    h("input", { type: "checkbox", checked, onchange: ({ target }) => change(target.checked) }),
    h("span", h("b", label), hint && h("span.hint", hint)),
  );
}

export const fold = (summary, ...children) => h("details.fold", h("summary", summary), h(".stack", children));

/** `tone` is good, bad, doubt or plain. */
export const badge = (tone, symbol, text) => h("span.badge", { class: tone }, symbol && icon(symbol), text);

export const heading = (title, lead) => h("header.heading", h("h1", title), lead && h("p", lead));

export const figures = (pairs) =>
  h(
    "dl.figures",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value.toLocaleString("en")))),
  );

/** Draws a Query's value, or what went wrong with it. */
export function answered(query, draw, waiting = query.pending && h("p.hint", "One moment…")) {
  if (!query.problem) return query.value ? draw(query.value) : waiting;
  const retry = query.problem.passing && button("Try again", () => query.again(), { look: "small" });
  return h(".callout.bad", { role: "alert" }, icon("alert"), h("p", query.problem.message), retry);
}
