"""A whole game in Debian's Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import re
import shutil
import subprocess

import pytest

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GAME = """(async () => {
  const find = (selector) => document.querySelector(selector);
  const wait = () => new Promise((go) => setTimeout(go, 5));
  while (find("#pg-all")?.hidden !== false) await wait();
  find("[name=quick]").click();
  for (let moment; (moment = find("#pg-game").dataset.moment) !== "over"; await wait()) {
    if (moment === "bots") continue;
    find("[data-key=hint]").focus();
    for (const _ of ["the hint", "the button that it focuses"]) document.activeElement.click();
  }
  return find("#pg-code pre").textContent;
})()"""


@pytest.mark.skipif(not FIREFOX, reason="needs Firefox")
def test_a_whole_game(address, tmp_path):
    connect = pytest.importorskip("websockets.sync.client").connect
    command = [FIREFOX, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as firefox:
        try:
            where = next(filter(None, (re.search(r"ws://\S+", line) for line in firefox.stderr)))[0]
            with connect(f"{where}/session", proxy=None, ping_interval=None) as socket:

                def call(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    return json.loads(socket.recv(timeout=240))["result"]

                call("session.new", capabilities={})
                tab = call("browsingContext.create", type="tab")["context"]
                page = f"{address}full/playground/?rules=preset='pub'&players=2&seed=1"
                call("browsingContext.navigate", context=tab, url=page, wait="complete")
                done = call(
                    "script.evaluate", expression=GAME, target={"context": tab}, awaitPromise=True
                )
        finally:
            firefox.kill()
    names = {}
    exec(done["result"]["value"], names)
    assert names["state"].result.reason == "played-out"
