"""A game as a client holds it: an id and the tokens."""

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


class Remote:
    def __init__(self, client, game="just-one", *, start=True, options=None, **body):
        self.client = client
        body = {"game": game, "players": NAMES, "options": {"first_guesser": 0, **(options or {})}, **body}
        response = client.post("/v1/games", json=body)
        assert response.status_code == 201, response.text
        created = response.json()
        self.id, self.code, self.url = created["id"], created["code"], f"/v1/games/{created['id']}"
        self.tokens = {"host": created["host_token"]} | {s["seat"]: s["token"] for s in created["seats"]}
        if start:
            self.send("host", "start")

    def headers(self, who):
        return {"Authorization": f"Bearer {self.tokens[who]}"}

    def get(self, who="host", path=""):
        return self.client.get(self.url + path, headers=self.headers(who))

    def see(self, who="host"):
        return self.get(who).raise_for_status().json()

    def post(self, who, type, key=None, **fields):
        headers = self.headers(who) | ({"Idempotency-Key": key} if key else {})
        return self.client.post(f"{self.url}/actions", json={"type": type, **fields}, headers=headers)

    def send(self, who, type, **fields):
        response = self.post(who, type, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def join(self, name, **fields):
        response = self.client.post("/v1/games/join", json={"code": self.code, "name": name, **fields})
        if response.is_success:
            self.tokens[name] = response.json()["token"]
        return response

    def play_just_one_round(self, guess=None):
        guesser = self.see()["guesser"]
        writers = self.send(guesser, "choose", number=1)["waiting_for"]
        for seat, clue in zip(writers, ["walrus", "violin", "volcano", "pirate"], strict=True):
            target = self.send(seat, "write", clues=[clue])["target"]
        self.send(writers[0], "reveal")
        self.send(guesser, "guess", text=guess or target)
        return self.send(writers[0], "next")


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    return response.status_code, response.json()["code"]
