
CREATE TABLE _sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE games (
    id text NOT NULL,
    version bigint NOT NULL,
    state text NOT NULL,
    shelf text,
    due_at bigint,
    updated_at bigint NOT NULL
);
CREATE TABLE imported_games (
    id text NOT NULL,
    record text NOT NULL,
    imported_at bigint NOT NULL
);
CREATE TABLE moves (
    game_id text NOT NULL,
    ply bigint NOT NULL,
    notation text NOT NULL
);
CREATE TABLE reviews (
    game text NOT NULL,
    format bigint NOT NULL,
    review text NOT NULL
);
CREATE TABLE servers (
    id text NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE uptime (
    id bigint NOT NULL,
    service_time bigint NOT NULL,
    beat_at bigint NOT NULL
);
INSERT INTO _sqlx_migrations (version, description, installed_on, success, checksum, execution_time) VALUES (1, 'games', '2026-12-25 14:07:45.798848+00', true, '\xd621010922f018babe54500c3d5493cc159bbfddf1faf56cf01a7aca19e327ee8b86773778a1b8f5dbbfd0a7b40265de', 47175896);
INSERT INTO _sqlx_migrations (version, description, installed_on, success, checksum, execution_time) VALUES (2, 'coach', '2026-12-25 14:07:45.852582+00', true, '\xdae13da51fbce3b0d4238bdf8a084bfb7934461643592cc1b483840477e0e59bb7965a83125ca33c11e56264005c0a77', 23352942);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('g6o7J0j1G49b', 1, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":{"minutes":30.0,"increment":0.0,"setup_minutes":10.0}},"seats":{"red":{"name":"Ada","token":"Kvikv_hDhdP_KUWF7BISFSwytu2ZI3HJ0Yn3eY2IfQc","setup":null,"time_left":1800000,"presence":{"servers":[["iMZfnVXgU0K7",71]],"gone_since":71}},"blue":{"token":null,"invite":"rDUrNteBbmcJRJc4cYKMwYhPW3KAtTciStNwi-0xqSU","setup":null,"time_left":1800000,"presence":{"servers":[],"gone_since":0}}},"seed":2051070407946912403,"personal":false,"assisted":false,"cancelled":false,"ply":0,"takebacks":0,"since":71,"expires_at":604800071,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207665968,"updated_at":1798207665968}', NULL, 604800071, 1798207665968);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('1DlMnuTqer8N', 1, '{"format":1,"terms":{"opponent":"anyone","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":null},"seats":{"red":{"token":"1Z1Rpn1bw5uT7NrY8hSwCZsoU2oWoi3fJ-YTxwrELr8","player_key":"4sHMt6Lb6pW8tMP_LEWLYgFisP7WcPrSKhf0cokJrwY","setup":null,"time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",125]],"gone_since":125}},"blue":{"token":null,"setup":null,"time_left":0,"presence":{"servers":[],"gone_since":0}}},"seed":12693524117039483506,"personal":false,"assisted":false,"cancelled":false,"ply":0,"takebacks":0,"since":125,"expires_at":604800125,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207666023,"updated_at":1798207666023}', 'lobby', 604800125, 1798207666023);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('QXPrXWmxCfcV', 5, '{"format":1,"terms":{"opponent":"local","level":null,"variant":"barrage","rules":"basic","aids":true,"clock":null},"seats":{"red":{"name":"Ada","token":"r-EjmW7ZMcm4YNUn1l6ylAZjT_9jkKW1Ou4qCXvgetE","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[],"gone_since":465}},"blue":{"name":"Bo","token":"NxlnkB6cuZg0JYQ0hp5uQdMLmn47FzH_ha9BUWA_lM0","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[],"gone_since":465}}},"seed":13216029488458149963,"personal":false,"assisted":false,"cancelled":false,"ply":2,"takebacks":0,"since":486,"expires_at":604800022,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207665925,"updated_at":1798207666384}', NULL, NULL, 1798207666384);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('ZxNT5DOIFiDY', 4, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":null},"seats":{"red":{"name":"Ada","token":"ja2Vh2opXJwGGz5yRLodOUDRdWIoXrVE5qbEmfd5wNE","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",144]],"gone_since":144}},"blue":{"name":"Zoë O''Neil","token":"Af88fl4V9cRxzra6A9Z9DqUqVWE6jLCq7fmi7U7UapY","setup":null,"time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",274]],"gone_since":274}}},"seed":10301365347940005268,"personal":false,"assisted":false,"cancelled":false,"ply":0,"takebacks":0,"since":157,"expires_at":604800144,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207666042,"updated_at":1798207666491}', NULL, NULL, 1798207666491);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('4xBiY2LKbbDv', 9, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"classic","rules":"tournament","aids":true,"clock":null},"seats":{"red":{"name":"Ada","token":"rRyZwCOi7Sgq9AG9ZoXwnKBwkszce4cz7NWeZ8YOoC8","setup":"262X749426/5824261285/B57B65B723/33BFB34B23","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",170]],"gone_since":207}},"blue":{"name":"Zoë O''Neil","token":"XKWfqKDEkzmm1l1aXp4ia6qcufY4RLz_G70IQazz0oU","setup":"262X749426/5824261285/B57B65B723/33BFB34B23","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",200]],"gone_since":207}}},"seed":5160437224405276589,"personal":false,"assisted":false,"cancelled":false,"ply":4,"takebacks":0,"since":259,"expires_at":604800170,"offers":{"draw":"red","draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207666068,"updated_at":1798207666498}', NULL, NULL, 1798207666498);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('mSB4K4rBGjyw', 6, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":{"minutes":30.0,"increment":5.0,"setup_minutes":10.0}},"seats":{"red":{"name":"Ada","token":"WeFRfpsRQtNZ9As1ZAAkw8cbNdzA9eYrQjSquRbUEA4","setup":"2...X3...F/9.......12/........../B.........","time_left":1804990,"presence":{"servers":[["iMZfnVXgU0K7",270]],"gone_since":298}},"blue":{"name":"Zoë O''Neil","token":"0IqXin1eWHfJWndKn06PfaSOWImtCPHEelQt9vZJ1TY","setup":"2...X3...F/9.......12/........../B.........","time_left":1804974,"presence":{"servers":[["iMZfnVXgU0K7",290]],"gone_since":298}}},"seed":13522129421863281473,"personal":false,"assisted":false,"cancelled":false,"ply":2,"takebacks":0,"since":334,"expires_at":604800270,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207666167,"updated_at":1798207666232}', NULL, 1805324, 1798207666232);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('25uHcSXeJVHF', 6, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":{"days":3.0,"setup_minutes":4320.0}},"seats":{"red":{"name":"Ada","token":"ONc3NRd8zvNukGPkxB4g653lcgApaKUqWB5O9bsh3Yg","setup":"2...X3...F/9.......12/........../B.........","time_left":259200000,"presence":{"servers":[["iMZfnVXgU0K7",357]],"gone_since":394}},"blue":{"name":"Zoë O''Neil","token":"cgBYGWD4C-OamBvFH1Yr53TGt6IqugXGpZIofdou5uc","setup":"2...X3...F/9.......12/........../B.........","time_left":259200000,"presence":{"servers":[["iMZfnVXgU0K7",380]],"gone_since":394}}},"seed":16990079754709332209,"personal":false,"assisted":false,"cancelled":false,"ply":2,"takebacks":0,"since":420,"expires_at":604800357,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207666254,"updated_at":1798207666318}', NULL, 259200420, 1798207666318);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('rNtzFu8n3HFk', 7, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":null},"seats":{"red":{"name":"Ada","token":"Hv1pjyy1vIB3lfEnziAmaimQcWULxcLl1IK02sHfjx4","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",536]],"gone_since":556}},"blue":{"name":"Zoë O''Neil","token":"mBU3lxaeNYx2hXjIkejR7fTIH1JwQZwXdcEPDO3hPNE","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",550]],"gone_since":556}}},"seed":17343896468061967302,"personal":false,"assisted":false,"cancelled":false,"ply":2,"takebacks":0,"since":605,"expires_at":604800536,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":{"winner":"blue","ending":"resignation"},"created_at":1798207666434,"updated_at":1798207666502}', NULL, NULL, 1798207666502);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('Gguwnd321vWV', 4, '{"format":1,"terms":{"opponent":"computer","level":1,"variant":"barrage","rules":"basic","aids":true,"clock":null},"seats":{"red":{"token":"e8PQxA-2gvSI2fTC8U8zeHHftmmzlX46Qf0VHz8OkVA","setup":"....X...../........../..29..32../..F1..B...","time_left":0,"presence":{"servers":[],"gone_since":612}},"blue":{"computer":true,"token":null,"setup":".....3..../.2......21/........X9/........FB","time_left":0,"presence":{"servers":[],"gone_since":612}}},"seed":10462740673846292614,"personal":false,"assisted":false,"cancelled":false,"ply":2,"takebacks":0,"since":619,"expires_at":604800581,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":null,"created_at":1798207666478,"updated_at":1798207666517}', NULL, NULL, 1798207666517);
INSERT INTO games (id, version, state, shelf, due_at, updated_at) VALUES ('reljroOGaXyS', 7, '{"format":1,"terms":{"opponent":"friend","level":null,"variant":"barrage","rules":"tournament","aids":true,"clock":null},"seats":{"red":{"name":"Ada","token":"8fGGmI_tMljskZuI7O6cMkUxCQg-rhq5NKKxuJR4TDs","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",492]],"gone_since":516}},"blue":{"name":"Zoë O''Neil","token":"wM1iqLeOtkRTWTFFVo1ywcBToNHrIS77e9gqTgIykbQ","setup":"2...X3...F/9.......12/........../B.........","time_left":0,"presence":{"servers":[["iMZfnVXgU0K7",511]],"gone_since":516}}},"seed":582026554015599231,"personal":false,"assisted":false,"cancelled":false,"ply":3,"takebacks":0,"since":531,"expires_at":604800492,"offers":{"draw":null,"draw_declined":null,"rematch":null,"rematch_declined":null,"rematch_id":null},"conclusion":{"winner":"red","ending":"flag"},"created_at":1798207666389,"updated_at":1798207666429}', NULL, NULL, 1798207666429);
INSERT INTO imported_games (id, record, imported_at) VALUES ('ICoyY5RqJUzI', '[Format "1"]
[Red "Zoë \"Z\" O''Neil"]
[Blue "Ünal"]
[Variant "barrage"]
[Rules "basic"]
[RedSetup "2...X3...F/9.......12/........../B........."]
[BlueSetup "2...X3...F/9.......12/........../B........."]

1. e4-e5 {a bold step} f7-f6 2. a4-a7
', 1798207666524);
INSERT INTO moves (game_id, ply, notation) VALUES ('4xBiY2LKbbDv', 1, 'a4-a5');
INSERT INTO moves (game_id, ply, notation) VALUES ('4xBiY2LKbbDv', 2, 'j7-j6');
INSERT INTO moves (game_id, ply, notation) VALUES ('4xBiY2LKbbDv', 3, 'a5-a6');
INSERT INTO moves (game_id, ply, notation) VALUES ('4xBiY2LKbbDv', 4, 'a7-a6');
INSERT INTO moves (game_id, ply, notation) VALUES ('mSB4K4rBGjyw', 1, 'e4-e5');
INSERT INTO moves (game_id, ply, notation) VALUES ('mSB4K4rBGjyw', 2, 'f7-f6');
INSERT INTO moves (game_id, ply, notation) VALUES ('25uHcSXeJVHF', 1, 'e4-e5');
INSERT INTO moves (game_id, ply, notation) VALUES ('25uHcSXeJVHF', 2, 'f7-f6');
INSERT INTO moves (game_id, ply, notation) VALUES ('QXPrXWmxCfcV', 1, 'e4-e5');
INSERT INTO moves (game_id, ply, notation) VALUES ('QXPrXWmxCfcV', 2, 'f7-f6');
INSERT INTO moves (game_id, ply, notation) VALUES ('reljroOGaXyS', 1, 'e4-e5');
INSERT INTO moves (game_id, ply, notation) VALUES ('reljroOGaXyS', 2, 'f7-f6');
INSERT INTO moves (game_id, ply, notation) VALUES ('reljroOGaXyS', 3, 'a4-a7');
INSERT INTO moves (game_id, ply, notation) VALUES ('rNtzFu8n3HFk', 1, 'e4-e5');
INSERT INTO moves (game_id, ply, notation) VALUES ('rNtzFu8n3HFk', 2, 'f7-f6');
INSERT INTO moves (game_id, ply, notation) VALUES ('Gguwnd321vWV', 1, 'e4-e5');
INSERT INTO moves (game_id, ply, notation) VALUES ('Gguwnd321vWV', 2, 'b8-b1');
INSERT INTO reviews (game, format, review) VALUES ('gON27JZl5wrY', 1, '{"chances":{"red":[0.44991463,0.35622108,0.36169824,1.0],"blue":[0.4100958,0.39968297,0.31455952,0.0]},"turning_points":[{"ply":2,"side":"blue","move":"f7-f6","verdict":"mistake","better":"b8-b7","cost":0.120030016,"remark":{"code":"missed-advance","piece":"1","enemy":null,"square":"b7","percent":null,"text":"This lost time: the spy should have pressed on to b7."},"text":"A mistake by Blue, costing 12 points of winning chance. This lost time: the spy should have pressed on to b7. Better was b8-b7."}]}');
INSERT INTO uptime (id, service_time, beat_at) VALUES (1, 2819, 1798207668715);
ALTER TABLE ONLY _sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY imported_games
    ADD CONSTRAINT imported_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_id, ply);
ALTER TABLE ONLY reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game, format);
ALTER TABLE ONLY servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);
CREATE INDEX games_by_due ON games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX games_by_shelf ON games USING btree (shelf, updated_at) WHERE (shelf IS NOT NULL);

