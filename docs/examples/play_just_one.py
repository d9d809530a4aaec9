"""Five players, each on a stream of their own, play Just One. Run it with a server's address."""

import json
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
CLUES = {"Ann": "walrus", "Bo": "violin", "Cy": "volcano", "Di": "pirate", "Ed": "pirates"}


def call(path, body=None, token=""):
    headers = {
        "Authorization": f"Bearer {token}",
        "Content-Type": "application/json",
        "Idempotency-Key": str(uuid.uuid4()),
    }
    return urlopen(Request(f"{SERVER}/v1/games{path}", body and json.dumps(body).encode(), headers))


def decide(view, name):
    """What a person would do with this screen, if anything."""
    can = view["actions"]
    if "choose" in can:
        return {"type": "choose", "number": view["numbers"][0]}
    if "write" in can:
        return {"type": "write", "clues": [CLUES[name]]}
    if "pass" in can:
        print(f"{name} sees {', '.join(view['clues'])} and passes.")
        return {"type": "pass"}
    for type in ("reveal", "next"):
        # Several players may send these, so they leave it to the guesser's neighbour.
        if type in can and view["seat"] == (view["guesser"] + 1) % len(CLUES):
            return {"type": type}
    return None


def play(name, seat):
    acted_at = None
    with call(f"/{seat['id']}/events", token=seat["token"]) as stream:
        for view in (json.loads(line[6:]) for line in stream if line.startswith(b"data: ")):
            if view["phase"] == "over":
                return view["result"]
            if view["step"] != acted_at and (action := decide(view, name)):
                acted_at = view["step"]
                call(f"/{seat['id']}/actions", {**action, "step": acted_at}, seat["token"]).close()
    raise ConnectionError("The stream ended. A real client would open it again.")


game = json.load(call("", {"game": "just-one"}))
seats = [json.load(call("/join", {"code": game["code"], "name": name})) for name in CLUES]
call(f"/{game['id']}/actions", {"type": "start"}, game["host_token"]).close()
with ThreadPoolExecutor(len(seats)) as players:
    result, *_ = players.map(play, CLUES, seats)
print(f"{result['score']} of 13. {result['rating']}")
