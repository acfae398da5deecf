//! Names, passwords, recovery codes, and who may sign up.

use serde_json::json;
use vaandel_server::Admission;

use crate::support::*;

on_both_databases!(of_names_that_look_alike_one_is_given_out, a_recovery_code_works_once);

async fn sign_up(server: &Client, name: &str, password: &str) -> Reply {
    server.post("/api/accounts", json!({"name": name, "password": password})).await
}

async fn of_names_that_look_alike_one_is_given_out(database: Database) {
    let (here, there) = (TestServer::on(&database).await, TestServer::on(&database).await);
    let (first, second, third) = tokio::join!(
        sign_up(&here, "Alice", PASSWORD),
        sign_up(&there, "\u{410}LICE", PASSWORD),
        sign_up(&here, " AIice", PASSWORD),
    );
    let (won, lost): (Vec<_>, _) =
        [first, second, third].into_iter().partition(|it| it.status == 200);
    assert_eq!(won.len(), 1);
    for reply in lost {
        reply.refused(409, "name-taken");
    }
    assert_eq!(database.texts("SELECT id FROM accounts").await.len(), 1);
    there.sign_in("a\0", PASSWORD).await.refused(401, "wrong-password");
}

#[tokio::test]
async fn a_bad_name_or_password_is_refused_with_its_cause() {
    let server = TestServer::new().await;
    for (name, cause) in
        [("", "begins"), ("<b>", "'<'"), (&"a".repeat(41), "40"), ("Computer", "computer")]
    {
        let message = sign_up(&server, name, PASSWORD).await.refused(400, "bad-name");
        assert!(message.contains(cause), "{message}");
    }
    for password in ["1234567", &"a".repeat(257)] {
        assert!(
            sign_up(&server, "Zoë", password)
                .await
                .refused(400, "bad-password")
                .contains("8 to 256")
        );
    }
    assert_eq!(
        sign_up(&server, " Zoe\u{308} ", "crème brûlée").await.ok()["account"]["name"],
        "Zoë"
    );
    server.sign_in("ZOË ", "cre\u{300}me bru\u{302}le\u{301}e").await.ok();
    server.sign_in("Zoë", "Crème brûlée").await.refused(401, "wrong-password");
}

#[tokio::test]
async fn no_secret_is_stored_as_it_is() {
    let database = Database::sqlite();
    let server = TestServer::on(&database).await;
    let (ann, _) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    ann.create(json!({"opponent": "friend"})).await;
    let hashes = database.texts("SELECT password_hash FROM accounts").await;
    assert!(hashes[0].starts_with("$argon2id$v=19$m=19456,t=2,") && hashes[0] != hashes[1]);

    let stored = ["db", "db-wal"]
        .map(|suffix| std::fs::read(database.file().with_extension(suffix)).unwrap());
    let stored = String::from_utf8_lossy(&stored.concat()).into_owned();
    let code = ann.session["recovery_code"].as_str().unwrap();
    assert!(stored.contains(&hashes[0]));
    for secret in [PASSWORD, &ann.token[2..], code, &code.replace('-', "")] {
        assert!(!stored.contains(secret), "{secret}");
    }
}

async fn a_recovery_code_works_once(database: Database) {
    let server = TestServer::on(&database).await;
    let ann = server.sign_up("Ann").await;
    let recover = async |code: &str, password: &str| {
        server
            .post("/api/recoveries", json!({"name": "ann", "code": code, "password": password}))
            .await
    };
    let code = ann.session["recovery_code"].as_str().unwrap();
    recover("AAAA-AAAA-AAAA-AAAA-AAAA", "another password").await.refused(403, "bad-code");
    recover(code, "short").await.refused(400, "bad-password");
    let from_paper = code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
    let recovered = server.member(recover(&from_paper, "another password").await);
    recover(code, "a third password").await.refused(403, "bad-code");
    ann.get("/api/sessions").await.refused(401, "session-ended");
    server.sign_in("Ann", PASSWORD).await.refused(401, "wrong-password");

    let replace = async |password| {
        recovered.post("/api/account/recovery-code", json!({"password": password})).await
    };
    replace(PASSWORD).await.refused(401, "wrong-password");
    let newest = replace("another password").await.ok();
    recover(recovered.session["recovery_code"].as_str().unwrap(), PASSWORD)
        .await
        .refused(403, "bad-code");
    recover(newest["recovery_code"].as_str().unwrap(), PASSWORD).await.ok();
}

#[tokio::test]
async fn guessing_holds_up_one_name_at_one_address() {
    let server = TestServer::with(|config| config.trust_proxy = true).await;
    let (ann, _) = (server.sign_up("Ann").await, server.sign_up("Bob").await);
    let guesses = (0..14).map(|_| server.sign_in("Ann", "just a guess"));
    let replies = futures_util::future::join_all(guesses).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 401).count(), 10);
    let refusal = server.sign_in("ANN", PASSWORD).await;
    refusal.refused(429, "too-many-guesses");
    assert!(refusal.headers.contains_key("retry-after"));
    ann.send("DELETE", "/api/account", json!({"password": "?"}))
        .await
        .refused(429, "too-many-guesses");

    // The rest of the club, her open session, her own home and her recovery code are untouched.
    server.sign_in("Bob", PASSWORD).await.ok();
    ann.get("/api/sessions").await.ok();
    let body = json!({"name": "Ann", "password": PASSWORD, "code": ann.session["recovery_code"]});
    server.send("POST", "/api/sessions", &[("x-forwarded-for", "192.0.2.7")], &body).await.ok();
    server.post("/api/recoveries", body).await.ok();
    server.sign_in("Ann", PASSWORD).await.ok();
}

#[tokio::test]
async fn the_host_chooses_who_signs_up() {
    let with = |code| json!({"name": "Ann", "password": PASSWORD, "code": code});
    let club =
        TestServer::with(|config| config.admission = Admission::Code("Red Flag".into())).await;
    assert_eq!(club.get("/api/server").await.ok()["sign_up"], "code");
    for code in [None, Some(""), Some("Blue Flag")] {
        club.post("/api/accounts", with(code)).await.refused(403, "bad-code");
    }
    club.post("/api/accounts", with(Some(" red flag "))).await.ok();

    let closed = TestServer::with(|config| config.admission = Admission::Closed).await;
    assert_eq!(closed.get("/api/server").await.ok()["sign_up"], "closed");
    closed.post("/api/accounts", with(None)).await.refused(403, "sign-up-closed");
    closed.playing(json!({})).await;

    let sparing =
        TestServer::with(|config| config.limits.accounts_per_hour = 1.try_into().unwrap()).await;
    sparing.sign_up("Ann").await;
    sign_up(&sparing, "Bob", PASSWORD).await.refused(429, "rate-limited");
}
