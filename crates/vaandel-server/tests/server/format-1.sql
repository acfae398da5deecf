INSERT INTO games (id, version, due_at, updated_at, state) VALUES ('FirstRelease', 5, 600000, 1798179389232, '{
    "format": 1,
    "terms": {"opponent": "friend", "level": null, "variant": "barrage", "rules": "tournament two-squares=5", "aids": true, "clock": {"minutes": 10.0, "increment": 5.0, "setup_minutes": 10.0}},
    "seats": {
        "red": {"name": "Ada", "token": "zygiRrc_F0AYQXnzmJo0KcUt1MsbNV3srSoBwZfU4_U", "setup": "2...X3...F/9.......12/........../B.........", "time_left": 604000, "presence": {"servers": [["DeadServer00", 0]], "gone_since": 0}},
        "blue": {"token": "4yFVt69GWjkBVpV8XTMOA5SThM4tChvLWgpAGRunTmQ", "setup": "2...X3...F/9.......12/........../B.........", "time_left": 600000, "presence": {"servers": [["DeadServer00", 0]], "gone_since": 0}}
    },
    "seed": 17,
    "personal": false,
    "assisted": false,
    "cancelled": false,
    "ply": 1,
    "takebacks": 0,
    "since": 0,
    "expires_at": 604800000,
    "offers": {"draw": "red", "draw_declined": null, "rematch": null, "rematch_declined": null, "rematch_id": null},
    "conclusion": null,
    "created_at": 1798179388942,
    "updated_at": 1798179389232
}');
INSERT INTO moves (game_id, ply, notation) VALUES ('FirstRelease', 1, 'e4-e5');
