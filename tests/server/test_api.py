import json

import pytest

WEBHOOK = "/webhooks/rest/webhook"


def test_rest_answers_in_rasas_shape_with_no_token(server, sender):
    answer = server.http.post(WEBHOOK, json={"sender": sender, "message": "/show_menu"})
    buttons = [
        {"title": "Say hello", "payload": "/greet"},
        {"title": "Unlock a card", "payload": "/unlock_card"},
    ]
    assert answer.json() == [
        {"recipient_id": sender, "text": "Pick one.", "buttons": buttons},
        {"recipient_id": sender, "image": "https://example.invalid/menu.png"},
    ]
    assert server.http.get("/webhooks/rest/").json() == {"status": "ok"}


def test_rest_can_stream_and_do_without_a_sender_or_a_message(server):
    streamed = server.http.post(WEBHOOK, params={"stream": "true"}, json={"message": "hello"})
    assert streamed.text == '{"recipient_id": "default", "text": "Hello!"}\n'
    assert server.http.post(WEBHOOK, json={"sender": "x"}).json() == []
    numeric = server.http.post(WEBHOOK, json={"sender": 12, "message": "hello"})
    assert numeric.json() == [{"recipient_id": 12, "text": "Hello!"}]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{oops", 400, "json"),
        (b"", 400, "json"),
        (b"\xff\xfe\xfd", 400, "json"),
        (b"[1]", 400, "object"),
        (b"[" * 100_000, 400, "json"),
        (b'{"message": ["hi"]}', 400, "message"),
        (b'{"message": "hi", "metadata": {"a": NaN}}', 400, "json"),
        (b'{"message": "hi", "metadata": {"a": 1e999}}', 400, "json"),
        (b'{"message": "hi", "metadata": 3}', 400, "metadata"),
        (b'{"message": "hi", "metadata": {"a": %s}}' % (b"[" * 99 + b"]" * 99), 413, "levels"),
        (b'{"message": "hi", "sender": ""}', 400, "255"),
        (b'{"message": "hi", "sender": "%s"}' % (b"x" * 256), 400, "255"),
        (b'{"message": "hi", "sender": "a\\u0000"}', 400, "NUL"),
        (b'{"message": "hi", "sender": "\\ud800"}', 400, "nicode"),
        (b'{"message": "%s"}' % (b"x" * 10_001), 413, "10,000"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_request_is_refused_with_its_cause(server, body, status, cause):
    answer = server.http.post(WEBHOOK, content=body)
    assert answer.status_code == answer.json()["status"] == status
    assert cause in answer.json()["message"]


@pytest.mark.parametrize("text", ["", "\0", "\ud83d", "🙏" * 10_000], ids=lambda t: ascii(t[:1]))
def test_any_text_gets_a_reply(server, sender, text):
    body = json.dumps({"sender": sender, "message": text, "metadata": {"note": text[:9]}})
    assert server.http.post(WEBHOOK, content=body).json()[0]["text"]
    assert server.operator.get(f"/conversations/{sender}/tracker").is_success


def test_parse(server):
    parsed = server.http.post("/model/parse", json={"text": "unlock my card"}).json()
    assert parsed["text"] == "unlock my card"
    assert parsed["intent"] == parsed["intent_ranking"][0]
    assert parsed["intent"]["name"] == "unlock_card"
    payload = server.http.post("/model/parse", json={"text": '/dawdle{"seconds": 2}'}).json()
    assert [(e["entity"], e["value"]) for e in payload["entities"]] == [("seconds", 2)]


def test_the_tracker_has_rasas_shape_whatever_the_sender_is_called(server):
    server.say("/unlock_card", "shop/7 ü")
    tracker = server.operator.get("/conversations/shop%2F7 ü/tracker").json()
    assert tracker["sender_id"] == "shop/7 ü"
    assert tracker["slots"]["requested_slot"] == "holder"
    assert tracker["active_loop"]["name"] == "card_form"
    assert tracker["latest_input_channel"] == "rest"
    kinds = [event["event"] for event in tracker["events"]]
    assert kinds[:4] == ["action", "session_started", "action", "user"]
    bare = server.operator.get("/conversations/shop%2F7 ü/tracker?include_events=NONE")
    assert bare.json()["events"] == []


def test_trigger_intent(server, sender):
    path = f"/conversations/{sender}/trigger_intent"
    answer = server.operator.post(path, json={"name": "ring"}).json()
    assert answer["messages"] == [{"recipient_id": sender, "text": "Ring ring!"}]
    assert answer["tracker"]["latest_message"]["text"] == "EXTERNAL: ring"
    assert server.say("hello", sender) == ["Hello!"]
    server.operator.post(path, params={"output_channel": "latest"}, json={"name": "ring"})
    assert server.say("hello", sender) == ["Ring ring!", "Hello!"]
    unknown = server.operator.post(path, json={"name": "rign"})
    assert (unknown.status_code, "'ring'" in unknown.text) == (404, True)


def test_events_can_be_appended(server, sender):
    path = f"/conversations/{sender}/tracker/events"
    server.operator.post(path, json={"event": "slot", "name": "counted", "value": 41})
    assert server.say("/count", sender) == ["42"]
    for malformed in ({"event": "slot"}, [3], {"event": "active_loop", "name": 3}):
        assert server.operator.post(path, json=malformed).status_code == 400
    assert server.say("/count", sender) == ["43"]


def test_openapi_describes_each_endpoint(server):
    document = server.http.get("/openapi.json").json()
    assert "sender" in json.dumps(document["paths"][WEBHOOK]["post"]["requestBody"])
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            assert operation["summary"]
            closed = server.http.request(method, path.format(conversation_id="x")).status_code
            operators = path.startswith(("/conversations", "/domain")) or (method, path) == (
                "put",
                "/model",
            )
            assert (closed == 401) == operators
    assert server.http.get("/nothing").json()["status"] == 404


def test_metrics_count_turns(server, sender):
    def turns():
        lines = server.http.get("/metrics").text.splitlines()
        samples = dict(line.split() for line in lines if not line.startswith("#"))
        return float(samples['duologue_turn_seconds_count{channel="rest"}'])

    server.say("hello", sender)
    before = turns()
    server.say("hello", sender)
    assert turns() == before + 1


def test_handoff_both_ways(server, service, sender, eventually):
    conversation = f"callback::{sender}"
    path = f"/conversations/{conversation}"

    def waiting():
        return [c["id"] for c in server.operator.get("/conversations?paused=true").json()]

    service.post(server, "/want_person", sender)
    eventually(lambda: conversation in waiting())
    service.post(server, "hello", sender)
    eventually(lambda: len(server.operator.get(f"{path}/messages").json()) == 3)
    for _ in range(2):
        server.operator.post(f"{path}/replies", json={"text": "How can I help?", "message_id": "1"})
    lines = server.operator.get(f"{path}/messages").json()
    assert [(line["speaker"], line["text"]) for line in lines] == [
        ("user", "/want_person"),
        ("agent", "Someone will be with you."),
        ("user", "hello"),
        ("operator", "How can I help?"),
    ]
    after = {"after": lines[2]["position"]}
    assert server.operator.get(f"{path}/messages", params=after).json() == lines[3:]
    assert server.operator.post(f"{path}/resume").json()["paused"] is False
    assert conversation not in waiting()
    service.post(server, "hello", sender)
    eventually(lambda: len(service.texts(sender)) == 3)
    assert service.texts(sender) == ["Someone will be with you.", "How can I help?", "Hello!"]


def test_an_operator_takes_over_a_rest_conversation_and_hands_the_form_back(server, sender):
    path = f"/conversations/{sender}"
    assert server.operator.post(f"{path}/pause").status_code == 404
    assert server.say("/unlock_card", sender) == ["Whose card?"]
    server.operator.post(f"{path}/pause")
    assert server.say("anyone?", sender) == []
    server.operator.post(f"{path}/replies", json={"text": "Yes."})
    assert server.say(None, sender) == ["Yes."]
    assert server.say(None, sender) == []
    server.operator.post(f"{path}/resume")
    assert server.say("Ada", sender) == ["Whose card?", "Which PIN?"]
