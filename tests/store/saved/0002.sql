BEGIN TRANSACTION;
CREATE TABLE account_seats (
	game_id VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	holder INTEGER NOT NULL, 
	seated_by VARCHAR, 
	"match" INTEGER NOT NULL, 
	CONSTRAINT pk_account_seats PRIMARY KEY (game_id, account_id), 
	CONSTRAINT fk_account_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_account_seats_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_account_seats_seated_by FOREIGN KEY(seated_by) REFERENCES accounts (id) ON DELETE SET NULL
);
INSERT INTO "account_seats" VALUES('a0978539e1772ea7c62513eb','65e4ee8d5675570331a3943e',1,'65e4ee8d5675570331a3943e',1);
INSERT INTO "account_seats" VALUES('a0978539e1772ea7c62513eb','abe973eee1279cf72d5e6073',2,'65e4ee8d5675570331a3943e',1);
INSERT INTO "account_seats" VALUES('3da481da24cf59ee604f718f','65e4ee8d5675570331a3943e',1,'65e4ee8d5675570331a3943e',0);
INSERT INTO "account_seats" VALUES('3da481da24cf59ee604f718f','abe973eee1279cf72d5e6073',2,'65e4ee8d5675570331a3943e',0);
CREATE TABLE account_tokens (
	digest VARCHAR NOT NULL, 
	account_id VARCHAR NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_account_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_account_tokens_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "account_tokens" VALUES('d421dcffc83db31424ac8196d32d9fa04b6731894a4a217d82f7dcf761afa9ce','65e4ee8d5675570331a3943e',1802592000.0);
INSERT INTO "account_tokens" VALUES('17eac0e33bf7babccfd611ea475f29a1ef168797903d9269433219e61a845da7','abe973eee1279cf72d5e6073',1802592000.0);
INSERT INTO "account_tokens" VALUES('2d5f17c2a9140130ac86c944f0c2dbfc3d2713090a9a305a4b144dc25a213191','9c3e2265e504ad3f2041b7ac',1802592000.0);
CREATE TABLE accounts (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT uq_accounts_name_key UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES('65e4ee8d5675570331a3943e','Zoë','zoë','$argon2id$v=19$m=65536,t=3,p=4$buNs3jQzNUeTZeF2ZCBJFg$d4d7zJwX0qZ5kYUIZcSGzM2QwtIAxdnVhYGchfhMAEQ',1800000000.0);
INSERT INTO "accounts" VALUES('abe973eee1279cf72d5e6073','Bo','bo','$argon2id$v=19$m=65536,t=3,p=4$pLO+l9fc27NbbR5UZ+ZPyA$kjAmUJJj72EqN4oMLptWdqIuZihl6p8uQ08UgCvZdBQ',1800000000.0);
INSERT INTO "accounts" VALUES('9c3e2265e504ad3f2041b7ac','Sam','sam','$argon2id$v=19$m=65536,t=3,p=4$htmieFfJjpv2WqQMY87Mzw$D+vKUK/ONmFrdQI4o5jOK3jjEgXmxRIBb/jtF8sHK8o',1800000000.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attempts (
	digest VARCHAR NOT NULL, 
	made INTEGER NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (digest)
);
CREATE TABLE boxes (
	game_id VARCHAR NOT NULL, 
	cards TEXT NOT NULL, 
	CONSTRAINT pk_boxes PRIMARY KEY (game_id), 
	CONSTRAINT fk_boxes_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "boxes" VALUES('a0978539e1772ea7c62513eb','{"unseen":[["word006"],["word036"],["word032"],["word019"],["word030"],["word028"],["word002"],["word017"],["word008"],["word009"],["word014"],["word011"],["word026"],["word015"],["word021"],["word004"],["word034"],["word012"],["word038"],["word020"],["word024"],["word022"],["word031"],["word035"],["word013"],["word039"],["word000"],["word027"],["word003"],["word007"],["word010"],["word018"],["word016"],["word033"],["word001"],["word037"],["word023"],["word025"],["word029"],["word005"]],"seen":[]}');
INSERT INTO "boxes" VALUES('3da481da24cf59ee604f718f','{"unseen":[["word026"],["word032"],["word014"],["word007"],["word024"],["word025"],["word021"],["word030"],["word011"],["word013"],["word009"],["word019"],["word023"],["word022"],["word010"],["word016"],["word015"],["word036"],["word033"],["word000"],["word031"],["word039"],["word004"],["word017"],["word002"],["word005"],["word020"],["word029"],["word038"],["word012"],["word003"],["word027"],["word035"],["word034"],["word028"],["word001"],["word006"],["word018"],["word008"],["word037"]],"seen":[]}');
CREATE TABLE deck_cards (
	number INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	CONSTRAINT pk_deck_cards PRIMARY KEY (number), 
	CONSTRAINT fk_deck_cards_number FOREIGN KEY(number) REFERENCES decks (number) ON DELETE CASCADE
);
INSERT INTO "deck_cards" VALUES(1,'["crêpe",["walrus","violin","volcano","pirate","biscuit"]]');
INSERT INTO "deck_cards" VALUES(2,'["walrus","violin"]');
CREATE TABLE deck_terms (
	shelf VARCHAR NOT NULL, 
	term VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_deck_terms PRIMARY KEY (shelf, term, number), 
	CONSTRAINT fk_deck_terms_number FOREIGN KEY(number) REFERENCES decks (number) ON DELETE CASCADE
);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','cafe',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','ca',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','zoe',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','t',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','tr',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','z',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','trea',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','zo',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','treats',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','caf',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','treat',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','c',1);
INSERT INTO "deck_terms" VALUES('65e4ee8d5675570331a3943e','tre',1);
INSERT INTO "deck_terms" VALUES('abe973eee1279cf72d5e6073','',2);
INSERT INTO "deck_terms" VALUES('abe973eee1279cf72d5e6073','z',2);
INSERT INTO "deck_terms" VALUES('abe973eee1279cf72d5e6073','zo',2);
INSERT INTO "deck_terms" VALUES('abe973eee1279cf72d5e6073','b',2);
INSERT INTO "deck_terms" VALUES('abe973eee1279cf72d5e6073','zoo',2);
INSERT INTO "deck_terms" VALUES('abe973eee1279cf72d5e6073','bo',2);
INSERT INTO "deck_terms" VALUES('community','',2);
INSERT INTO "deck_terms" VALUES('community','z',2);
INSERT INTO "deck_terms" VALUES('community','zo',2);
INSERT INTO "deck_terms" VALUES('community','b',2);
INSERT INTO "deck_terms" VALUES('community','zoo',2);
INSERT INTO "deck_terms" VALUES('community','bo',2);
CREATE TABLE decks (
	number INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	description VARCHAR NOT NULL, 
	game VARCHAR, 
	public BOOLEAN NOT NULL, 
	size INTEGER NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY (number), 
	CONSTRAINT uq_decks_id UNIQUE (id), 
	CONSTRAINT fk_decks_owner_id FOREIGN KEY(owner_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "decks" VALUES(1,'7c3350acaae066582d93bf6c','65e4ee8d5675570331a3943e','Café','Treats',NULL,0,2);
INSERT INTO "decks" VALUES(2,'11d1e4b23deb7dee40855cc4','abe973eee1279cf72d5e6073','Zoo','',NULL,1,2);
CREATE TABLE friend_requests (
	account_id VARCHAR NOT NULL, 
	friend_id VARCHAR NOT NULL, 
	CONSTRAINT pk_friend_requests PRIMARY KEY (account_id, friend_id), 
	CONSTRAINT fk_friend_requests_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_friend_requests_friend_id FOREIGN KEY(friend_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "friend_requests" VALUES('65e4ee8d5675570331a3943e','abe973eee1279cf72d5e6073');
INSERT INTO "friend_requests" VALUES('abe973eee1279cf72d5e6073','65e4ee8d5675570331a3943e');
INSERT INTO "friend_requests" VALUES('9c3e2265e504ad3f2041b7ac','65e4ee8d5675570331a3943e');
CREATE TABLE game_tokens (
	digest VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	holder INTEGER NOT NULL, 
	reissued INTEGER NOT NULL, 
	by_account BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_game_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_game_tokens_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_tokens" VALUES('af00e30001cbac9d2ea2e8d4da861e4c7eab87d1913071382f79e8b00e1b2343','a0978539e1772ea7c62513eb',1,0,0);
INSERT INTO "game_tokens" VALUES('0d265218e2ee5558e7529856e85cdd389cb18c47d830e18aa351b7782e55223a','a0978539e1772ea7c62513eb',2,0,0);
INSERT INTO "game_tokens" VALUES('bb5a51c83ad2a5659bd2d9c20119d2d0519c92fb2ca1bc201cc190c7d251fa10','a0978539e1772ea7c62513eb',3,0,0);
INSERT INTO "game_tokens" VALUES('9752e519b1b778e7323cf7e636d55e376ce3d8db0a6e997eb7793061a236aaab','a0978539e1772ea7c62513eb',0,0,0);
INSERT INTO "game_tokens" VALUES('971a9fb6d42d3f1636d66bfc0b0755cbab7a14c91526392d7fbb97f21d69ba15','3da481da24cf59ee604f718f',1,0,0);
INSERT INTO "game_tokens" VALUES('b67256d51071914098ec3cf9d6c42c663a93bded74a170d347e80fe4b0c2fb09','3da481da24cf59ee604f718f',2,0,0);
INSERT INTO "game_tokens" VALUES('f9a282c0aecfc89fb8e0c6b5c3a2a54bd9c5cabf795c3b3525565a199bfea6ce','3da481da24cf59ee604f718f',0,0,0);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT uq_games_code UNIQUE (code)
);
INSERT INTO "games" VALUES('a0978539e1772ea7c62513eb','LCLZJT','deja-clue',125,1800003600.0,'{"id":"a0978539e1772ea7c62513eb","code":"LCLZJT","secret":"442afdf16426a4af8670057eff8397d8ff63ca67918e93566159df780fb03854","seed_chosen":false,"draws":3,"options":{"first_guesser":0,"review":"always","host_referees":false,"rescue":false,"circles":1,"turn_seconds":30.0},"house_rules":{"homophones_cancel":false,"allow_compounds":false,"accept_guess":["same","variant","misspelling"],"known_words":[]},"players":[{"id":1,"name":"Zoë","skipped":false,"reissued":0},{"id":2,"name":"Bo","skipped":false,"reissued":0},{"id":3,"name":"Cy","skipped":false,"reissued":0}],"arrivals":3,"teams":null,"match":1,"round":3,"phase":"over","version":125,"step":125,"answers":["word006","word036","word032","word019","word030","word028","word002","word017","word008","word009","word014","word011","word026","word015","word021","word004","word034","word012","word038","word020","word024","word022","word031","word035","word013","word039","word000","word027","word003","word007","word010","word018","word016","word033","word001","word037","word023","word025","word029","word005"],"queue":[],"rotation":{"sides":[[[0,1],[1,2],[2,0],[0,2],[2,1],[1,0]]],"up":[4],"side":0},"scores":[80,40,120],"misses":0,"deadline":null,"paused_with":null,"before_tap":{"round":3,"queue":[32],"scores":[80,39,119],"misses":0,"side":0,"up":[4],"cluegiver":2,"seconds_left":30.0}}');
INSERT INTO "games" VALUES('3da481da24cf59ee604f718f','QFZRRG','deja-clue',1,1802592000.0,'{"id":"3da481da24cf59ee604f718f","code":"QFZRRG","secret":"ef989a7ef90d2402eba23f010d8e0f39b38195902adcbc44097b9352bdc13d69","seed_chosen":false,"draws":1,"options":{"first_guesser":0,"review":"always","host_referees":false,"rescue":false,"circles":1,"turn_seconds":30.0},"house_rules":{"homophones_cancel":false,"allow_compounds":false,"accept_guess":["same","variant","misspelling"],"known_words":[]},"players":[{"id":1,"name":"Zoë","skipped":false,"reissued":0},{"id":2,"name":"Bo","skipped":false,"reissued":0}],"arrivals":2,"teams":null,"match":1,"round":0,"phase":"lobby","version":1,"step":1,"answers":[],"queue":[],"rotation":{"sides":[],"up":[],"side":0},"scores":[],"misses":0,"deadline":null,"paused_with":null,"before_tap":null}');
CREATE TABLE recaps (
	game_id VARCHAR NOT NULL, 
	"match" INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	recap TEXT NOT NULL, 
	CONSTRAINT pk_recaps PRIMARY KEY (game_id, "match", round), 
	CONSTRAINT fk_recaps_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE replays (
	game_id VARCHAR NOT NULL, 
	holder INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	request_digest VARCHAR NOT NULL, 
	answer TEXT NOT NULL, 
	CONSTRAINT pk_replays PRIMARY KEY (game_id, holder, "key"), 
	CONSTRAINT fk_replays_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE results (
	account_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	game_id VARCHAR NOT NULL, 
	"match" INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	rescue BOOLEAN NOT NULL, 
	seeded BOOLEAN NOT NULL, 
	seat INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	guests JSON NOT NULL, 
	score INTEGER, 
	won BOOLEAN, 
	misses INTEGER NOT NULL, 
	clues_written INTEGER NOT NULL, 
	clues_survived INTEGER NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (account_id, number), 
	CONSTRAINT uq_results_game_id UNIQUE (game_id, "match", account_id), 
	CONSTRAINT fk_results_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('abe973eee1279cf72d5e6073',1,'a0978539e1772ea7c62513eb',1,'deja-clue',1800000000.0,0,0,1,'Bo','[null, null, "Cy"]',40,0,0,0,0);
INSERT INTO "results" VALUES('65e4ee8d5675570331a3943e',1,'a0978539e1772ea7c62513eb',1,'deja-clue',1800000000.0,0,0,0,'Zoë','[null, null, "Cy"]',80,0,0,0,0);
CREATE TABLE totals (
	account_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	rescue BOOLEAN NOT NULL, 
	played INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	scored INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	misses INTEGER NOT NULL, 
	clues_written INTEGER NOT NULL, 
	clues_survived INTEGER NOT NULL, 
	best_score INTEGER, 
	fewest_misses INTEGER, 
	CONSTRAINT pk_totals PRIMARY KEY (account_id, game, rescue), 
	CONSTRAINT fk_totals_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "totals" VALUES('abe973eee1279cf72d5e6073','deja-clue',0,1,0,1,40,0,0,0,40,0);
INSERT INTO "totals" VALUES('65e4ee8d5675570331a3943e','deja-clue',0,1,0,1,80,0,0,0,80,0);
CREATE INDEX ix_games_expires_at ON games (expires_at);
CREATE INDEX ix_attempts_expires_at ON attempts (expires_at);
CREATE INDEX ix_game_tokens_game_id ON game_tokens (game_id);
CREATE INDEX ix_account_tokens_account_id ON account_tokens (account_id);
CREATE INDEX ix_account_tokens_expires_at ON account_tokens (expires_at);
CREATE INDEX ix_friend_requests_friend_id ON friend_requests (friend_id);
CREATE INDEX ix_account_seats_seated_by ON account_seats (seated_by);
CREATE INDEX ix_account_seats_account_id ON account_seats (account_id);
CREATE INDEX ix_results_by_game ON results (account_id, game, number);
CREATE INDEX ix_decks_owner_id ON decks (owner_id);
CREATE INDEX ix_deck_terms_number ON deck_terms (number);
COMMIT;
