//! Every route of the club, asked by every kind of caller.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use vaandel_server::Roster;

use crate::support::*;

/// The member plays the games and tournaments below, and keeps her games private. The organiser
/// runs those tournaments, as did the banned member. The other organiser runs others.
const CALLERS: [&str; 6] =
    ["guest", "member", "other member", "organiser", "other organiser", "banned"];
/// For each of them: the code of the refusal, or `OK`.
type Expected = [&'static str; 6];

const OK: &str = "ok";
const SIGN_IN: &str = "sign-in-required";
const BANNED: &str = "banned";
const NOT_THEIRS: &str = "not-organiser";

const ANYBODY: Expected = [OK; 6];
const UNLESS_BANNED: Expected = [OK, OK, OK, OK, OK, BANNED];
const MEMBERS: Expected = [SIGN_IN, OK, OK, OK, OK, BANNED];
const ORGANISER: Expected = [SIGN_IN, NOT_THEIRS, NOT_THEIRS, OK, NOT_THEIRS, BANNED];
const ORGANISER_OR_PLAYER: Expected = [SIGN_IN, OK, NOT_THEIRS, OK, NOT_THEIRS, BANNED];

const fn only_the_member(guest: &'static str, others: &'static str) -> Expected {
    [guest, OK, others, others, others, BANNED]
}

/// The route, with what to put in its path after a `:`, its body, and who may ask.
#[rustfmt::skip]
const ROUTES: &[(&str, &str, Expected)] = &[
    ("POST /api/accounts", r#"{"name": "New $CALLER", "password": "$PASSWORD"}"#, ANYBODY),
    ("POST /api/sessions", r#"{"name": "$CALLER", "password": "$PASSWORD"}"#,
        ["wrong-password", OK, OK, OK, OK, BANNED]),
    ("GET /api/sessions", "", MEMBERS),
    ("DELETE /api/sessions/{session:session}", "", only_the_member(SIGN_IN, "not-found")),
    ("POST /api/recoveries", r#"{"name": "$CALLER", "code": "$CODE", "password": "$PASSWORD"}"#,
        ["bad-code", OK, OK, OK, OK, BANNED]),
    ("GET /api/account", "", UNLESS_BANNED),
    ("PUT /api/account/settings", "{}", MEMBERS),
    ("PUT /api/account/password", r#"{"password": "$PASSWORD", "new_password": "$PASSWORD"}"#, MEMBERS),
    ("POST /api/account/recovery-code", r#"{"password": "$PASSWORD"}"#, MEMBERS),
    ("POST /api/account/seats", r#"{"seats": []}"#, MEMBERS),
    ("PUT /api/account/documents/{kind:setups}", r#"{"version": 0, "content": "$CALLER"}"#, MEMBERS),
    ("GET /api/account/documents/{kind:setups}", "", MEMBERS),

    ("GET /api/challenges", "", MEMBERS),
    ("POST /api/challenges", r#"{"to": "opponent"}"#, MEMBERS),
    ("POST /api/challenges/{challenge:challenge}", r#"{"action": "accept"}"#,
        only_the_member(SIGN_IN, "not-found")),
    ("POST /api/games/{id:game}/phrases", r#"{"phrase": "hello"}"#,
        only_the_member("token-required", "token-required")),
    ("GET /api/online", "", MEMBERS),
    ("GET /api/watchable", "", UNLESS_BANNED),

    ("GET /api/leaderboard", "", ANYBODY),
    ("GET /api/games/{id:game}/ratings", "", UNLESS_BANNED),
    ("GET /api/members/{name:member}", "", ANYBODY),
    ("GET /api/members/{name:member}/games", "", only_the_member("private", "private")),
    ("GET /api/members/{name:member}/record", "", only_the_member("private", "private")),
    ("GET /api/members/{name:opponent}/games", "", UNLESS_BANNED),
    ("GET /api/members/{name:opponent}/record", "", UNLESS_BANNED),

    ("GET /api/tournaments", "", UNLESS_BANNED),
    ("POST /api/tournaments", r#"{"name": "Cup", "system": "swiss", "play": "board"}"#, MEMBERS),
    ("GET /api/tournaments/{id:online}", "", UNLESS_BANNED),
    ("PUT /api/tournaments/{id:unpaired}", r#"{"name": "Shield"}"#, ORGANISER),
    ("DELETE /api/tournaments/{id:unpaired}", "", ORGANISER),
    ("GET /api/tournaments/{id:online}/log", "", ANYBODY),
    ("GET /api/tournaments/{id:online}/standings.csv", "", ANYBODY),
    ("GET /api/tournaments/{id:online}/pairings.csv", "", ANYBODY),
    ("POST /api/tournaments/{id:unpaired}/announcements", r#"{"text": "Lunch"}"#, ORGANISER),
    ("DELETE /api/tournaments/{id:unpaired}/announcements/{announcement:announcement}", "", ORGANISER),
    ("POST /api/tournaments/{id:unpaired}/join", "{}", MEMBERS),
    ("POST /api/tournaments/{id:unpaired}/players", r#"{"name": "Walk-in"}"#, ORGANISER),
    ("POST /api/tournaments/{id:unpaired}/players/import", "Ada\nBo\n", ORGANISER),
    ("PUT /api/tournaments/{id:unpaired}/players/{player:player}", r#"{"withdrawn": true}"#, ORGANISER_OR_PLAYER),
    ("DELETE /api/tournaments/{id:unpaired}/players/{player:player}", "", ORGANISER_OR_PLAYER),
    ("POST /api/tournaments/{id:unpaired}/rounds", "{}", ORGANISER),
    ("DELETE /api/tournaments/{id:draft}/rounds/{round:1}", "", ORGANISER),
    ("POST /api/tournaments/{id:draft}/rounds/{round:1}/swap", r#"{"players": $PLAYERS}"#, ORGANISER),
    ("POST /api/tournaments/{id:draft}/rounds/{round:1}/start", "", ORGANISER),
    ("PUT /api/tournaments/{id:online}/rounds/{round:1}/boards/{board:1}", r#"{"result": "red"}"#, ORGANISER),
    ("DELETE /api/tournaments/{id:played}/rounds/{round:1}/boards/{board:1}", "", ORGANISER),
    ("POST /api/tournaments/{id:online}/rounds/{round:1}/clock", r#"{"paused": true}"#, ORGANISER),
    ("POST /api/tournaments/{id:online}/rounds/{round:1}/boards/{board:1}/clock", r#"{"add_seconds": 60}"#, ORGANISER),
    ("GET /api/account/boards", "", MEMBERS),

    ("GET /api/seasons", "", UNLESS_BANNED),
    ("POST /api/seasons", r#"{"name": "Winter"}"#, MEMBERS),
    ("GET /api/seasons/{id:season}", "", UNLESS_BANNED),
    ("GET /api/seasons/{id:season}/standings.csv", "", ANYBODY),
    ("PUT /api/seasons/{id:season}", r#"{"name": "Spring"}"#, ORGANISER),
    ("DELETE /api/seasons/{id:season}", "", ORGANISER),
    ("PUT /api/seasons/{id:season}/tournaments/{tournament:played}", "", ORGANISER),
    ("DELETE /api/seasons/{id:season}/tournaments/{tournament:counted}", "", ORGANISER),

    ("GET /api/account/export", "", MEMBERS),
    ("DELETE /api/account", r#"{"password": "$PASSWORD"}"#, MEMBERS),
];

/// The server's own routes that are not the club's. Their tests are elsewhere.
const NOT_THE_CLUBS: [&str; 7] = [
    "GET /api/health",
    "GET /api/server",
    "GET /metrics",
    "GET /api/lobby",
    "POST /api/games/{id}/join",
    "POST /api/games/{id}/transfer",
    "GET /api/games/{id}/live",
];

/// The opponent's army in each running game, which no caller may learn.
const SECRET: &str = "..F.X3...2/9.......12/........../B.........";

/// The route's fixed text, and between the pieces its `name:thing`.
fn pieces(route: &str) -> impl Iterator<Item = (&str, Option<(&str, &str)>)> {
    route.split('}').map(|piece| match piece.split_once('{') {
        Some((text, parameter)) => (text, parameter.split_once(':')),
        None => (piece, None),
    })
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

struct Club {
    server: TestServer,
    roster: Roster,
    /// As `CALLERS`.
    callers: Vec<Option<Member>>,
    opponent: Member,
}

/// A route with new things in its path.
#[derive(Default)]
struct Scene {
    path: String,
    /// The last tournament that was made for it.
    tournament: Value,
    /// Where the organiser sees those things.
    witnesses: Vec<String>,
}

impl Club {
    async fn new(database: &Database) -> Self {
        let server = TestServer::on(database).await;
        let mut callers = vec![None];
        for name in &CALLERS[1..] {
            callers.push(Some(server.sign_up(name).await));
        }
        let (opponent, roster) =
            (server.sign_up("opponent").await, Roster::open(&database.url).await.unwrap());
        let club = Self { server, roster, callers, opponent };
        club.who("member").put("/api/account/settings", json!({"private": true})).await.ok();
        let (rival, terms) = (
            club.who("other organiser"),
            json!({"name": "Other", "system": "swiss", "play": "board"}),
        );
        rival.post("/api/tournaments", terms).await.ok();
        rival.post("/api/seasons", json!({"name": "Other"})).await.ok();
        club.roster.set_banned("banned", true).await.unwrap();
        club
    }

    fn who(&self, name: &str) -> &Member {
        self.callers.iter().flatten().find(|member| member.name == name).unwrap()
    }

    async fn set(&self, route: &str) -> Scene {
        let mut scene = Scene::default();
        for (fixed, parameter) in pieces(route) {
            scene.path += fixed;
            if let Some((_, thing)) = parameter {
                let made = self.make(thing, &mut scene).await;
                scene.path += &made;
            }
        }
        scene
    }

    async fn make(&self, thing: &str, scene: &mut Scene) -> String {
        let (member, organiser) = (self.who("member"), self.who("organiser"));
        match thing {
            "session" => {
                let other = self.server.member(self.server.sign_in("member", PASSWORD).await);
                text(&other.get("/api/sessions").await.ok()["sessions"][0]["id"])
            }
            "challenge" => text(
                &self.opponent.post("/api/challenges", json!({"to": "member"})).await.ok()["id"],
            ),
            "game" => {
                let [red, blue] = member.seated_with(&self.opponent, json!({})).await;
                red.set_up(ARMY).await.ok();
                blue.set_up(SECRET).await.ok();
                red.id
            }
            "season" => {
                let id = text(
                    &organiser.post("/api/seasons", json!({"name": "Autumn"})).await.ok()["id"],
                );
                scene.witnesses.push(format!("/api/seasons/{id}"));
                id
            }
            "unpaired" | "draft" | "played" | "online" => self.tournament(thing, scene).await,
            "counted" => {
                let id = self.tournament("played", scene).await;
                organiser
                    .put(&format!("{}/tournaments/{id}", scene.witnesses[0]), json!({}))
                    .await
                    .ok();
                id
            }
            "announcement" => text(&scene.tournament["announcements"][0]["id"]),
            "player" => text(&scene.tournament["players"][0]["player"]),
            literal => literal.to_owned(),
        }
    }

    /// A tournament of the member and her opponent.
    async fn tournament(&self, stage: &str, scene: &mut Scene) -> String {
        let (organiser, play) =
            (self.who("organiser"), if stage == "online" { stage } else { "board" });
        let terms = json!({"name": "Cup", "system": "swiss", "play": play, "variant": "barrage"});
        let id = text(&organiser.post("/api/tournaments", terms).await.ok()["id"]);
        let at = |rest: &str| format!("/api/tournaments/{id}{rest}");
        self.roster.set_banned("banned", false).await.unwrap();
        organiser.put(&at(""), json!({"organisers": ["organiser", "banned"]})).await.ok();
        self.roster.set_banned("banned", true).await.unwrap();
        for player in [self.who("member"), &self.opponent] {
            player.post(&at("/join"), json!({})).await.ok();
        }
        scene.tournament =
            organiser.post(&at("/announcements"), json!({"text": "Welcome"})).await.ok();
        if stage != "unpaired" {
            let round =
                organiser.post(&at("/rounds"), json!({"start": stage != "draft"})).await.ok();
            if stage == "online" {
                self.opponent.seat(&text(&round["boards"][0]["game"])).set_up(SECRET).await.ok();
            } else if stage == "played" {
                organiser.put(&at("/rounds/1/boards/1"), json!({"result": "draw"})).await.ok();
            }
        }
        scene.witnesses.push(at("/log"));
        id
    }

    async fn witness(&self, scene: &Scene) -> Vec<Value> {
        let mut seen = vec![self.who("member").get("/api/challenges").await.ok()];
        for path in &scene.witnesses {
            seen.push(self.who("organiser").get(path).await.ok());
        }
        seen
    }

    async fn ask(&mut self, caller: usize, scene: &Scene, body: &str) -> Reply {
        let (method, path) = scene.path.split_once(' ').unwrap();
        let member = &mut self.callers[caller];
        let code = member.as_ref().map(|member| text(&member.session["recovery_code"]));
        let players = [0, 1].map(|index| &scene.tournament["players"][index]["player"]);
        let body = body
            .replace("$CALLER", CALLERS[caller])
            .replace("$PASSWORD", PASSWORD)
            .replace("$CODE", &code.unwrap_or_default())
            .replace("$PLAYERS", &json!(players).to_string());
        let Some(member) = member else { return self.server.send(method, path, &[], body).await };
        let reply = member.send(method, path, body).await;
        if reply.status == 200 && ["/api/recoveries", "/api/account/password"].contains(&path) {
            member.token = text(&reply.ok()["token"]);
        }
        reply
    }
}

#[tokio::test]
async fn each_route_answers_each_caller_as_it_should() {
    let database = Database::sqlite();
    let mut club = Club::new(&database).await;
    let mut faults = Vec::new();
    for &(route, body, expected) in ROUTES {
        let mut check = |caller: usize, reply: Reply| {
            let code = match reply.status {
                200 | 204 => OK.to_owned(),
                _ => text(&reply.text().parse::<Value>().unwrap()["code"]),
            };
            if code != expected[caller] || reply.text().contains(SECRET) {
                faults.push(format!(
                    "{route} as {}: {} {}",
                    CALLERS[caller],
                    reply.status,
                    reply.text()
                ));
            }
        };
        let (allowed, refused): (Vec<_>, _) =
            (0..CALLERS.len()).partition(|&it| expected[it] == OK);
        let mut scene = club.set(route).await;
        let before = club.witness(&scene).await;
        for caller in refused {
            check(caller, club.ask(caller, &scene, body).await);
        }
        assert_eq!(
            club.witness(&scene).await,
            before,
            "{route} was refused, and changed something"
        );
        for (turn, caller) in allowed.into_iter().enumerate() {
            if turn > 0 && !route.starts_with("GET") {
                scene = club.set(route).await;
            }
            check(caller, club.ask(caller, &scene, body).await);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[tokio::test]
async fn no_route_of_the_club_is_left_out() {
    let description = TestServer::new().await.get("/api/openapi.json").await.ok();
    let mut described = BTreeSet::new();
    for (path, operations) in description["paths"].as_object().unwrap() {
        let methods = operations.as_object().unwrap().keys();
        described.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    let pattern = |route| {
        let piece = |(fixed, parameter): (&str, Option<_>)| match parameter {
            Some((name, _)) => format!("{fixed}{{{name}}}"),
            None => fixed.to_owned(),
        };
        pieces(route).map(piece).collect::<String>()
    };
    // Those that the static site serves too know nothing of a club.
    let shared = vaandel_table::routes::all().into_iter();
    let shared = shared.map(|it| format!("{} {}", text(&json!(it.method)).to_uppercase(), it.path));
    let known: BTreeSet<_> = ROUTES
        .iter()
        .map(|&(route, ..)| pattern(route))
        .chain(shared)
        .chain(NOT_THE_CLUBS.map(str::to_owned))
        .collect();
    let unmatched: Vec<_> = described.symmetric_difference(&known).collect();
    assert!(unmatched.is_empty(), "ROUTES and the server's description differ in {unmatched:#?}");
}
