//! A running server, and requests to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::command;

pub const SETUP: &str = "2...X3...F/9.......12/........../B.........";

pub fn sqlite_in(folder: &TempDir) -> String {
    format!("sqlite://{}", folder.path().join("games.db").display())
}

pub fn serve(database: &str) -> Command {
    command(&["serve", "--listen", "127.0.0.1:0", "--database", database])
}

pub struct LocalGame {
    pub id: String,
    pub tokens: [String; 2],
}

#[derive(Clone)]
pub struct Api {
    pub url: String,
    http: ureq::Agent,
}

impl Api {
    /// The status and the reply, or `None` when no whole reply came.
    pub fn call(
        &self,
        method: &str,
        route: &str,
        token: &str,
        body: Value,
    ) -> Option<(u16, Value)> {
        let mut request =
            ureq::http::Request::builder().method(method).uri(format!("{}/api{route}", self.url));
        if !token.is_empty() {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let mut reply = self.http.run(request.body(body).unwrap()).ok()?;
        Some((reply.status().as_u16(), reply.body_mut().read_json().ok()?))
    }

    pub fn metric(&self, name: &str) -> u64 {
        let reply = self.http.get(format!("{}/metrics", self.url)).call().unwrap();
        let text = reply.into_body().read_to_string().unwrap();
        text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).expect(name)
    }

    /// A game at one screen, with both setups in.
    pub fn local_game(&self) -> Option<LocalGame> {
        let (_, seat) =
            self.call("POST", "/games", "", json!({"opponent": "local", "variant": "barrage"}))?;
        let [id, red, blue] =
            ["id", "token", "other_token"].map(|field| seat[field].as_str().unwrap().to_owned());
        for token in [&red, &blue] {
            let (status, _) =
                self.call("PUT", &format!("/games/{id}/setup"), token, json!({"setup": SETUP}))?;
            assert_eq!(status, 200);
        }
        Some(LocalGame { id, tokens: [red, blue] })
    }
}

/// Dropping it kills the process at once, with SIGKILL where there is one.
pub struct Served {
    pub child: Child,
    api: Api,
}

impl Served {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let Some(url) = line.trim().strip_prefix("Vaandel is at ") else {
            let _ = child.kill();
            panic!("the server did not start: {:?}", child.wait_with_output());
        };
        let http =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { child, api: Api { url: url.to_owned(), http } }
    }
}

impl std::ops::Deref for Served {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
