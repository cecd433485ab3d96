// While people gather: the QR code, and who has come.

import { byId, element, redraw, setText } from "./dom.js";
import { me } from "./seat.js";
import { isTv } from "./tv.js";
import { word } from "./words.js";

export function showCodes({ link, game }) {
  document.body.classList.toggle("invites", Boolean(link));
  document.body.classList.toggle("gathering", !game || game.rules_open || game.short_of_players);
  for (const figure of document.querySelectorAll(".code")) {
    const image = figure.querySelector("img");
    figure.hidden = !link;
    image.alt = word("qr_code");
    if (link && image.dataset.link !== link) {
      image.dataset.link = link;
      image.src = `qr.svg?${encodeURIComponent(new URL(link).host)}`; // a new address is a new picture
    }
  }
}

export function showLobby({ names }) {
  const asking = !isTv() && !me();
  setText(byId("lobby-title"), word(asking ? "who_are_you" : me() ? "you_are_in" : "who_plays", { name: me() }));
  byId("not-begun").hidden = byId("gathered").hidden = asking;
  redraw(byId("gathered"), names, () =>
    names.map((name, seat) => element("li", { class: `seat-${seat % 8}` }, element("bdi", {}, name))),
  );
}
