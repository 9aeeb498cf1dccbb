-- A store at revision 0001, asking for the PIN in tests/packs/desk. Never make it again:
-- it stands for the databases that users have.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE conversations (
	sender VARCHAR(255) NOT NULL,
	version INTEGER NOT NULL,
	updated_at FLOAT NOT NULL,
	PRIMARY KEY (sender)
);
INSERT INTO "conversations" VALUES('ada',18,1907388000.0);
CREATE TABLE events (
	sender VARCHAR(255) NOT NULL,
	position INTEGER NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (sender, position),
	FOREIGN KEY(sender) REFERENCES conversations (sender)
);
INSERT INTO "events" VALUES('ada',0,'{"name":"action_session_start","policy":"engine","confidence":1.0,"event":"action","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',1,'{"event":"session_started","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',2,'{"name":"action_listen","policy":null,"confidence":null,"event":"action","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',3,'{"text":"/unlock_card","parse":{"intents":[{"name":"unlock_card","confidence":1.0}],"entities":[],"cues":[],"out_of_scope":false,"negated":false,"clauses":[],"response_key":null},"channel":null,"message_id":null,"metadata":{},"event":"user","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',4,'{"name":"card_form","policy":"rules","confidence":1.0,"event":"action","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',5,'{"name":"card_form","completed":false,"event":"active_loop","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',6,'{"name":"requested_slot","value":"holder","confidence":null,"checked":true,"event":"slot","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',7,'{"kind":"ask","about":["holder"],"event":"asked","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',8,'{"reply":{"text":"Whose card?","buttons":[],"image":null,"custom":null,"attachment":null,"elements":[],"quick_replies":[]},"response":"utter_ask_holder","event":"bot","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',9,'{"name":"action_listen","policy":"engine","confidence":1.0,"event":"action","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',10,'{"text":"Ada","parse":{"intents":[{"name":"greet","confidence":0.3557192157403115},{"name":"want_person","confidence":0.2896201143057908},{"name":"unlock_card","confidence":0.10473616668483565}],"entities":[],"cues":[],"out_of_scope":false,"negated":false,"clauses":[],"response_key":null},"channel":null,"message_id":null,"metadata":{},"event":"user","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',11,'{"name":"holder","value":"Ada","confidence":1.0,"checked":false,"event":"slot","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',12,'{"name":"card_form","policy":"engine","confidence":1.0,"event":"action","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',13,'{"name":"holder","value":"Ada","confidence":1.0,"checked":true,"event":"slot","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',14,'{"name":"requested_slot","value":"pin","confidence":null,"checked":true,"event":"slot","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',15,'{"kind":"ask","about":["pin"],"event":"asked","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',16,'{"reply":{"text":"Which PIN?","buttons":[],"image":null,"custom":null,"attachment":null,"elements":[],"quick_replies":[]},"response":"utter_ask_pin","event":"bot","timestamp":1907388000.0}');
INSERT INTO "events" VALUES('ada',17,'{"name":"action_listen","policy":"engine","confidence":1.0,"event":"action","timestamp":1907388000.0}');
CREATE TABLE snapshots (
	sender VARCHAR(255) NOT NULL,
	version INTEGER NOT NULL,
	format INTEGER NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (sender),
	FOREIGN KEY(sender) REFERENCES conversations (sender)
);
