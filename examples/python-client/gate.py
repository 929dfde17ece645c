"""A client for Spanward's JSON API, using only the standard library."""

import json
import urllib.error
import urllib.request


class Denied(Exception):
    """The tool did not run. The message is written for the model."""

    def __init__(self, decision):
        super().__init__(f"Denied ({decision['code']}): {decision['reason']}")
        self.code = decision["code"]


class Gate:
    def __init__(self, url, token):
        self.url = url.rstrip("/")
        self.token = token

    def request(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = urllib.request.Request(f"{self.url}/v1/{path}", data, headers)
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"Spanward returned HTTP {error.code}: {error.read().decode()}") from None

    def run(self, tool, args, key, **scope):
        """Runs `tool(**args)` if the gate allows it, at most once for `key`.

        `scope` is `tenant`, `order` and `context`. They come from the application, never from the model.
        """
        # Copy both, so that a mutation during the wait cannot change the call that was approved.
        args, scope = json.loads(json.dumps([args, scope]))
        call = {"action": tool.__name__, "args": args, "idempotencyKey": key, **scope}
        decision = self.request("decide", call)
        while decision["decision"] == "await_human":
            self.request(f"decisions/{decision['id']}?waitSeconds=50")
            decision = self.request("decide", call)
        if decision["decision"] != "allow":
            raise Denied(decision)

        outcome = "error"
        try:
            result = tool(**args)
            outcome = "ok"
            return result
        finally:
            try:
                self.request(f"decisions/{decision['id']}/settle", {"outcome": outcome})
            except (OSError, RuntimeError):
                pass  # The tool has run, so return its result anyway. The outcome stays unknown in the journal.
