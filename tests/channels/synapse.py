"""A real Matrix homeserver on loopback, which knows of no other server."""

import hmac
import json
import subprocess
import uuid
from contextlib import suppress

import httpx

API = "/_matrix/client/v3"
SECRET = "made-up"


class Synapse:
    def __init__(self, program, folder, port):
        self.url, self._log = f"http://127.0.0.1:{port}", folder / "log"
        plenty = {"per_second": 1000, "burst_count": 1000}
        listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        config = {
            "server_name": "localhost",
            "listeners": [{**listener, "resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
            "media_store_path": str(folder / "media"),
            "signing_key": "ed25519 a_test " + "A" * 43,
            "macaroon_secret_key": "made-up",
            "report_stats": False,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "send_federation": False,
            "presence": {"enabled": False},
            "registration_shared_secret": SECRET,
            "bcrypt_rounds": 4,
            "rc_message": plenty,
            "rc_room_creation": plenty,
            "rc_joins": {"local": plenty},
            "rc_invites": dict.fromkeys(("per_room", "per_user", "per_issuer"), plenty),
        }
        (folder / "homeserver.yaml").write_text(json.dumps(config))
        with self._log.open("w") as log:
            command = [program, "--config-path", "homeserver.yaml"]
            self._process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        self.admin = f"{self.url}/_synapse/admin/v1"
        self.http = httpx.Client(base_url=self.url + API, trust_env=False, timeout=60)

    def is_ready(self):
        assert self._process.poll() is None, self._log.read_text()
        with suppress(httpx.TransportError):
            return self.http.get("/login").is_success

    def stop(self):
        self.http.close()
        self._process.kill()
        self._process.wait()


class User:
    def __init__(self, synapse, name, admin=False):
        self._http, register = synapse.http, f"{synapse.admin}/register"
        nonce = self._http.get(register).json()["nonce"]
        signed = "\0".join((nonce, name, SECRET, "admin" if admin else "notadmin"))
        mac = hmac.digest(SECRET.encode(), signed.encode(), "sha1").hex()
        details = {"nonce": nonce, "username": name, "password": SECRET, "admin": admin, "mac": mac}
        account = self._http.post(register, json=details).raise_for_status().json()
        self.id, self.token = account["user_id"], account["access_token"]

    def call(self, method, path, body=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"}
        answer = self._http.request(method, path, json=body, params=query, headers=headers)
        return answer.raise_for_status().json()

    def new_room(self, *guests):
        return self.call("POST", "/createRoom", {"invite": [g.id for g in guests]})["room_id"]

    def join(self, room):
        self.call("POST", f"/rooms/{room}/join", {})

    def say(self, room, text, **more):
        path = f"/rooms/{room}/send/m.room.message/{uuid.uuid4().hex}"
        return self.call("PUT", path, {"msgtype": "m.text", "body": text, **more})["event_id"]

    def messages_from(self, other, room):
        wanted = json.dumps({"senders": [other.id], "types": ["m.room.message"]})
        page = self.call("GET", f"/rooms/{room}/messages", dir="b", limit=100, filter=wanted)
        return [event["content"] for event in reversed(page["chunk"])]

    def membership_of(self, other, room):
        return self.call("GET", f"/rooms/{room}/state/m.room.member/{other.id}")["membership"]
