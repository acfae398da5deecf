//! The page's session, which neither scripts nor other sites can use.

use serde_json::json;

use crate::support::*;

/// The reply, and its cookie with all its attributes.
async fn sign_up(server: &Client) -> (Reply, String) {
    let body = json!({"name": "Ann", "password": PASSWORD, "cookie": true});
    let reply = server.post("/api/accounts", body).await;
    let cookie = reply.headers["set-cookie"].to_str().unwrap().to_owned();
    (reply, cookie)
}

#[tokio::test]
async fn the_cookie_plays_and_no_reply_holds_its_token() {
    let server = TestServer::new().await;
    let (signed_up, set) = sign_up(&server).await;
    assert!(set.ends_with("; HttpOnly; SameSite=Strict"), "{set}");
    let cookie = set.split(';').next().unwrap();
    let jar = format!("theme=dark; {cookie}");
    let page =
        async |method, path: &str, body| server.send(method, path, &[("cookie", &jar)], body).await;

    let made = page("POST", "/api/games", json!({"opponent": "friend", "side": "blue"})).await;
    let seat = server.player(made.ok());
    let path = format!("/api/games/{}", seat.id);
    let resumed = page("POST", &format!("{path}/resume"), json!({})).await;
    assert_eq!([&made.ok()["token"], &resumed.ok()["token"]], ["account"; 2]);
    let headers = [("cookie", cookie), ("authorization", "Bearer account")];
    assert_eq!(server.send("GET", &path, &headers, "").await.ok()["side"], "blue");
    seat.get("").await.refused(401, "sign-in-required");
    let stream = wire::open_socket(server.address, &seat.id, &headers[..1]).await.unwrap();
    assert_eq!(
        Socket { stream, heard: Vec::new(), moves: Vec::new() }.next().await["side"],
        "blue"
    );

    let exported = page("GET", "/api/account/export", json!({})).await;
    let renew = json!({"password": PASSWORD, "new_password": "a new one!"});
    let renewed = page("PUT", "/api/account/password", renew).await;
    assert!(renewed.headers.contains_key("set-cookie"));
    for reply in [signed_up, made, resumed, exported, renewed] {
        assert!(reply.status == 200 && !reply.text().contains("\"m_"), "{}", reply.text());
    }

    // The old cookie is dead, and its browser is a guest's again.
    assert_eq!(page("GET", "/api/account", json!({})).await.ok(), json!({"account": null}));
    page("GET", "/api/challenges", json!({})).await.refused(401, "session-ended");
    assert_ne!(
        page("POST", "/api/games", json!({"opponent": "friend"})).await.ok()["token"],
        "account"
    );
}

#[tokio::test]
async fn another_site_cannot_use_the_cookie() {
    let server = TestServer::new().await;
    let (_, set) = sign_up(&server).await;
    let cookie = ("cookie", set.split(';').next().unwrap());
    let made =
        server.send("POST", "/api/games", &[cookie], json!({"opponent": "friend"})).await.ok();
    let id = made["id"].as_str().unwrap();

    for origin in ["https://elsewhere.example", "http://127.0.0.1:1", "null"] {
        let headers = [cookie, ("origin", origin)];
        server
            .send("DELETE", "/api/sessions/current", &headers, "")
            .await
            .refused(403, "bad-origin");
        assert!(wire::open_socket(server.address, id, &headers).await.is_err());
    }
    for site in ["cross-site", "same-site"] {
        let headers = [cookie, ("sec-fetch-site", site)];
        server
            .send("GET", "/api/account/export", &headers, "")
            .await
            .refused(401, "sign-in-required");
    }
    let own = [cookie, ("sec-fetch-site", "same-origin")];
    let signed_out = server.send("DELETE", "/api/sessions/current", &own, "").await;
    assert!(signed_out.headers["set-cookie"].to_str().unwrap().contains("Max-Age=0"));
}

#[tokio::test]
async fn behind_tls_the_cookie_is_for_that_host_alone() {
    let server =
        TestServer::with(|config| config.public_url = Some("https://play.example".into())).await;
    let (_, set) = sign_up(&server).await;
    assert!(set.starts_with("__Host-vaandel=") && set.ends_with("; Secure"), "{set}");
    let cookie = set.split(';').next().unwrap();
    server.send("GET", "/api/sessions", &[("cookie", cookie)], "").await.ok();
    let planted = [("cookie", cookie.trim_start_matches("__Host-"))];
    server.send("GET", "/api/sessions", &planted, "").await.refused(401, "sign-in-required");
}
