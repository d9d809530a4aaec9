"""Each feature of the web app on small and large inputs, in Chromium on this machine and as a slow phone.

    python -m benchmarks.page [--seed N] [PART ...]

A time runs from the tap, keystroke or navigation to the first frame that shows its result, and is a median.
The slow phone has a round trip of 150 ms, 1.6 Mbit/s down, 750 kbit/s up and a quarter of the processor.
"""

import json
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.chromium import CHROMIUM, FLAGS
from benchmarks.inputs import Inputs
from benchmarks.loopback import Server, bearer, serving

TRIES = 3
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

# Both are read from the machine's clock, so that one phone's tap can be set against another's screen.
CLOCKS = """
const now = () => performance.timeOrigin + performance.now();
window.actedAt = performance.timeOrigin;
for (const type of ["click", "input"]) addEventListener(type, () => (actedAt = now()), true);
window.shownAt = async (text) => {
  const giveUp = now() + 120_000;
  do {
    await new Promise(requestAnimationFrame);
    if (now() > giveUp) throw new Error(`The page never showed ${text}`);
  } while (!document.body?.textContent.includes(text));
  await new Promise((painted) => setTimeout(painted));
  return now();
};
"""


class Bench:
    def __init__(self, browser: Browser, server: Server, inputs: Inputs) -> None:
        self.browser, self.http, self.inputs = browser, server.client, inputs
        self.account = self.post("accounts", {"name": "Ann", "password": "a long pass phrase"})

    def post(self, path: str, body: object, token: str | None = None) -> Any:
        return self.http.post(f"/v1/{path}", json=body, headers=bearer(token)).raise_for_status().json()

    def get(self, path: str, token: str | None = None) -> Any:
        return self.http.get(f"/v1/{path}", headers=bearer(token)).raise_for_status()

    def lint(self, cards: list[str]) -> Any:
        files = {"file": ("deck.txt", "\n".join(cards))}
        return self.http.post("/v1/decks/lint", files=files).raise_for_status()

    @contextmanager
    def phone(self, slow: bool, **remembered: object) -> Iterator[Page]:
        """A browser that has never been here, but for what it is given to remember."""
        url = str(self.http.base_url).rstrip("/")
        stored = [{"name": f"clueref.{name}", "value": json.dumps(each)} for name, each in remembered.items()]
        with self.browser.new_context(
            base_url=url,
            viewport={"width": 360, "height": 720},
            storage_state={"origins": [{"origin": url, "localStorage": stored}]},
        ) as context:
            context.add_init_script(CLOCKS)
            page = context.new_page()
            if slow:
                tools = context.new_cdp_session(page)
                tools.send("Network.enable")
                tools.send("Network.emulateNetworkConditions", SLOW_4G)
                tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            yield page


def until(text: str, page: Page, act: Callable[[], object], actor: Page | None = None) -> float:
    """Milliseconds from an act, on this page or the actor's, until the page shows the text."""
    page.evaluate("(text) => void (window.showing = shownAt(text))", text)
    act()
    return float(page.evaluate("showing") - (actor or page).evaluate("actedAt"))


def load(page: Page, path: str, text: str) -> float:
    page.goto("about:blank")
    page.goto(path, wait_until="commit")
    return float(page.evaluate("async (text) => (await shownAt(text)) - actedAt", text))


def visit(page: Page, path: str) -> None:
    page.goto(path, wait_until="networkidle")


def bare(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return (time.perf_counter() - began) * 1e3


def row(
    name: str,
    call: Callable[[], object] | None,
    timed: Callable[[bool], float],
    tries: int = TRIES,
    *,
    throttled: bool = True,
) -> None:
    """`call` is the least that a program would ask of the API, and `timed` is told if the phone is slow."""
    reference = f"{median(bare(call) for _ in range(TRIES)):,.0f}" if call else ""
    here = f"{median(timed(False) for _ in range(tries)):,.0f}"
    slow = f"{median(timed(True) for _ in range(tries)):,.0f}" if throttled else ""
    print(f"| {name} | {reference} | {here} | {slow} |", flush=True)


def loading(bench: Bench) -> None:
    def timed(path: str, text: str, slow: bool, again: bool = False) -> float:
        with bench.phone(slow) as page:
            if again:
                visit(page, path)
            return load(page, path, text)

    def joining(slow: bool) -> float:
        code = bench.post("games", {"game": "just-one"})["code"]
        with bench.phone(slow) as page:
            visit(page, f"/#/join/{code}")
            page.get_by_label("Your name").fill("Bo")
            return until("You’re in", page, page.get_by_role("button", name="Take a seat").click)

    row("Load an empty page", partial(bench.http.get, "/healthz"), partial(timed, "/healthz", "ok"))
    row("Load the desk, first time", None, partial(timed, "/", "Does that clue count?"))
    row("Load the desk again", None, partial(timed, "/", "Does that clue count?", again=True))
    row("Load a link to join, first time", None, partial(timed, "/#/join/KXBRTM", "Take a seat"))
    row("Load Play, first time", None, partial(timed, "/#/play", "Let’s play"))
    row("Take a seat", None, joining)


def desk(bench: Bench) -> None:
    def timed(count: int, slow: bool) -> float:
        with bench.phone(slow) as page:
            visit(page, "/")
            clues = "\n".join(bench.inputs.typed_words(count))
            return until(f"of {count} clues", page, partial(page.get_by_label("Clues, one").fill, clues))

    for count in (6, 40):
        call = partial(bench.post, "check", {"clues": bench.inputs.typed_words(count)})
        row(f"Desk, {count} clues", call, partial(timed, count))


def deck_check(bench: Bench) -> None:
    def timed(cards: list[str], slow: bool) -> float:
        file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": "\n".join(cards).encode()}
        with bench.phone(slow) as page:
            visit(page, "/#/check")
            return until("Unique", page, partial(page.get_by_label("Choose or drop").set_input_files, file))

    for count in (50, 5_000, 100_000):
        # There are fewer words than that, so the largest deck is mostly duplicates.
        cards = [word for _ in range(count // 50) for word in bench.inputs.typed_words(50)]
        name = f"Deck check, {count:,} cards with {len(bench.lint(cards).json()['findings']):,} findings"
        row(name, partial(bench.lint, cards), partial(timed, cards), TRIES if count < 10_000 else 1)


def saved_decks(bench: Bench) -> None:
    token = bench.account["token"]

    def picking(name: str, slow: bool) -> float:
        with bench.phone(slow, account=bench.account) as page:
            visit(page, "/#/new/deja-clue")
            (tally := page.locator("summary [role=status]")).click()
            before = tally.inner_text()
            page.get_by_role("checkbox", name=name).click()
            while tally.inner_text() in (before, ""):
                page.evaluate("shownAt('')")
            return float(page.evaluate("async () => (await shownAt('')) - actedAt"))

    def editing(deck: str, step: str, slow: bool) -> float:
        with bench.phone(slow, account=bench.account) as page:
            visit(page, "/#/account")
            opened = load(page, f"/#/deck/{deck}", "Edit the deck")
            if step == "open":
                return opened
            if step == "save":
                return until("is saved", page, page.get_by_role("button", name="Save the deck").click)
            page.get_by_label("Cards, one a line").press("x")
            return float(page.evaluate("async () => (await shownAt('')) - actedAt"))

    for count in (500, 50_000):
        words = [word for _ in range(count // 50) for word in bench.inputs.typed_words(100)]
        cards = list({a + b: f"{a} {b}" for a, b in zip(words[::2], words[1::2], strict=True)}.values())
        name, tries = f"Deck of {count:,}", TRIES if count < 10_000 else 1
        deck = bench.post("decks", {"name": f"{name} cards", "cards": cards}, token)["id"]
        fetch = partial(bench.get, f"decks/{deck}", token)
        save = partial(bench.http.put, f"/v1/decks/{deck}", json={"cards": cards}, headers=bearer(token))
        row(f"{name}: tick it for a game", fetch, partial(picking, f"{name} cards"), tries)
        row(f"{name}: open it", fetch, partial(editing, deck, "open"), tries)
        row(f"{name}: type a letter", None, partial(editing, deck, "type"), tries)
        row(f"{name}: save it", save, partial(editing, deck, "save"), tries)


def tables(bench: Bench) -> None:
    def start(players: int) -> tuple[str, str, str]:
        """A Déjà Clue turn under way: the game's id, the cluegiver's token and another player's."""
        names = [f"Player {seat}" for seat in range(players)]
        game = bench.post("games", {"game": "deja-clue", "players": names, "options": {"turn_seconds": 600}})
        giver = bench.post(f"games/{game['id']}/actions", {"type": "start"}, game["host_token"])["cluegiver"]
        tokens = [game["seats"][seat]["token"] for seat in (giver, giver - 1)]
        bench.post(f"games/{game['id']}/actions", {"type": "start_turn"}, tokens[0])
        return game["id"], *tokens

    def timed(players: int, slow: bool) -> float:
        id, *tokens = start(players)
        giving, guessing = ([{"key": "k", "id": id, "seats": [token]}] for token in tokens)
        with bench.phone(slow, sittings=giving) as giver, bench.phone(slow, sittings=guessing) as guesser:
            for page in (giver, guesser):
                load(page, "/#/table/k", "Cards left40")
            return until("Cards left39", guesser, giver.get_by_role("button", name="Got it").click, giver)

    for players in (3, 24):
        id, token, _ = start(players)
        call = partial(bench.post, f"games/{id}/actions", {"type": "got_it"}, token)
        # Chromium adds its round trip to a request's answer, and none to an event on an open stream.
        row(
            f"A tap reaches another phone, table of {players}", call, partial(timed, players), throttled=False
        )


def histories(bench: Bench) -> None:
    def play(circles: int) -> tuple[str, str]:
        """Wagering Words to its end, with no clue surviving."""
        options = {"circles": circles, "review": "never"}
        players = [{"account": "Ann"}, "Bo", "Cy"]
        body = {"game": "wagering-words", "players": players, "options": options}
        game = bench.post("games", body, bench.account["token"])
        path, tokens = f"games/{game['id']}", [seat["token"] for seat in game["seats"]]
        view = bench.post(f"{path}/actions", {"type": "start"}, game["host_token"])
        while view["phase"] != "over":
            token = tokens[view["waiting_for"][0] if view["phase"] == "write" else view["guesser"]]
            view = bench.get(path, token).json()
            type = next(each for each in ("wager", "write", "guess", "next") if each in view["actions"])
            details = {"write": {"clues": ["often"]}, "guess": {"text": "never"}}.get(type, {})
            details = {"card": view["hand"][0]["id"]} if type == "wager" else details
            view = bench.post(f"{path}/actions", {"type": type, **details}, token)
        return game["id"], tokens[0]

    def looking_back(id: str, token: str, slow: bool) -> float:
        with bench.phone(slow, sittings=[{"key": "k", "id": id, "seats": [token]}]) as page:
            load(page, "/#/table/k", "Game over")
            return until("For Ann", page, page.get_by_role("button", name="See every round").click)

    def record(slow: bool) -> float:
        with bench.phone(slow, account=bench.account) as page:
            visit(page, "/")
            return until("with Bo and Cy", page, page.get_by_role("link", name="Account").click)

    for circles in (1, 50):
        id, token = play(circles)
        call = partial(bench.get, f"games/{id}/rounds", token)
        row(f"See every round, of {3 * circles}", call, partial(looking_back, id, token))
    for _ in range(48):
        play(1)
    row("An account with 50 games", partial(bench.get, "me/games", bench.account["token"]), record)


PARTS = {part.__name__: part for part in (loading, desk, deck_check, saved_decks, tables, histories)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    arguments = parser.parse_args()
    with serving("clueref", "serve") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        bench = Bench(browser, server, Inputs(arguments.seed))
        print("| Milliseconds | Bare HTTP | The page | As a slow phone |\n|---|---|---|---|")
        for name in arguments.parts or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
