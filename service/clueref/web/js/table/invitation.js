// A game's code, link and QR code.

import { send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { tell } from "../ui/overlays.js";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function invitation(code) {
  const link = new URL(`#/join/${code}`, location.href).href;
  return h(
    ".card.stack",
    h(
      ".invitation",
      qrCode(link, "QR code of the link to join"),
      h("div", h("small", "Game code"), h("p.code", code)),
    ),
    copyable("Link to join", link),
    THIS_COMPUTER.test(location.hostname) &&
      h(
        ".callout.plain",
        icon("phone"),
        h(
          "p",
          "Phones can’t open this address. Run ",
          h("code", "clueref serve --host 0.0.0.0"),
          " and open the page by this computer’s network address.",
        ),
      ),
  );
}

export function qrCode(text, alt) {
  async function oncreate(image) {
    try {
      const svg = await (await send("POST", "qr", { body: { text } })).text();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    } catch {
      image.hidden = true; // The text beside it serves as well.
    }
  }
  return h("img.qr", { key: text, alt, oncreate });
}

export function copyable(label, value) {
  async function copy({ currentTarget }) {
    currentTarget.previousSibling.select();
    // The clipboard API needs HTTPS, which a party's own network seldom has.
    tell(document.execCommand("copy") ? "Copied." : "It is selected, ready for you to copy.");
  }
  return h(
    ".row.copyable",
    h("input.grow", { readonly: true, value, "aria-label": label }),
    button("Copy", copy, { look: "small", symbol: "copy" }),
  );
}
