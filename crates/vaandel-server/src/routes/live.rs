//! Following a game: by waiting for a change, or on a socket.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use tokio::time::{Instant, MissedTickBehavior, timeout};
use vaandel_table::api::{LiveMessage, Phase, View};
use vaandel_table::routes::{Caller, GameId, to_json};
use vaandel_table::secret::SecretHash;
use vaandel_table::{ApiError, ApiResult, ErrorCode};

use super::extract::{Calling, Shared};
use super::reply::Reply;
use super::tokens::SessionToken;
use crate::services::app::{App, LONGEST_WAIT};
use crate::services::entry::Watch;
use crate::services::games::Held;
use crate::services::{privacy, sessions};
use crate::throttle::Client;

/// Often enough that the page can tell a dead line from a quiet one within seconds.
const PING_EVERY: Duration = Duration::from_secs(5);
/// A client that has been silent for this long is sent a ping that it must answer.
const ASK_AFTER: Duration = Duration::from_secs(12);
/// A client that answers no ping for this long, or takes no data, has gone.
const SILENCE: Duration = Duration::from_secs(40);
/// Clients send next to nothing, and the default would take 128 kB for each socket.
const READ_BUFFER_BYTES: usize = 512;

/// The game once its version is above `wait`, or as it is after the longest wait.
pub async fn wait_for(
    app: &App,
    client: Client,
    caller: &Caller,
    wait: Option<i64>,
) -> ApiResult<Held> {
    let held = app.games.read(caller).await?;
    note_playing(app, caller, is_playing(&held));
    let Some(seen) = wait.filter(|&seen| seen >= held.table().version) else { return Ok(held) };
    let _permit = app.throttle.open_socket(client)?;
    let mut watch = app.games.watch(&held);
    drop(held);
    app.stopping.run_until_cancelled(timeout(LONGEST_WAIT, watch.newer_than(seen))).await;
    app.games.read(caller).await
}

/// Whether the caller has a seat in a game that is under way. `None` for a spectator.
fn is_playing(held: &Held) -> Option<bool> {
    held.side.map(|_| matches!(held.table().state.phase(), Phase::Setup | Phase::Playing))
}

fn note_playing(app: &App, caller: &Caller, is_playing: Option<bool>) {
    if let (Some(account), Some(is_playing)) = (&caller.credentials.account, is_playing) {
        app.online.note_playing(account, is_playing);
    }
}

/// A WebSocket of `LiveMessage`: the whole view, and then a view with the new moves after each
/// change. A browser passes its token in the subprotocols `vaandel` and `token.TOKEN`.
#[utoipa::path(get, path = "/api/games/{id}/live", params(GameId), security((), ("token" = [])),
    responses((status = SWITCHING_PROTOCOLS)))]
pub async fn socket(
    State(app): Shared,
    Extension(client): Extension<Client>,
    caller: Reply<Calling>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply<Response> {
    let upgrade = upgrade
        .map_err(|error| ErrorCode::BadRequest.saying(error.body_text()))?
        .protocols(["vaandel"])
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(app.config.limits.message_bytes)
        .max_message_size(app.config.limits.message_bytes);
    let permit = app.throttle.open_socket(client)?;
    let caller = caller.map(|calling| calling.0).map_err(|error| error.0);
    let session = SessionToken::of(&app, &headers).map(|token| token.hash);
    let follower = Follower::new(app.clone(), client, caller, session).await;
    // A browser cannot read why a handshake failed, so it gets the refusal as a message.
    if let (Err(error), None) = (&follower, upgrade.selected_protocol()) {
        return Err(error.clone().into());
    }
    let shutdown_waits = app.tasks.token();
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let _held = (permit, shutdown_waits);
        let ending = match follower {
            Ok(follower) => follower.run(&mut socket).await,
            Err(error) => Some(error),
        };
        if let Some(error) = ending {
            let _ = send(&mut socket, &LiveMessage::Error(error)).await;
        }
        let _ = timeout(Duration::from_secs(1), socket.send(Message::Close(None))).await;
    }))
}

/// Why a socket ends: something to tell the client, or `None` when it has gone.
type Ending = Option<ApiError>;

struct Follower {
    app: Arc<App>,
    client: Client,
    caller: Caller,
    /// The token of the caller's account, if they are signed in.
    session: Option<SecretHash>,
    watch: Watch,
    sent: Sent,
}

/// What the client has.
#[derive(Default)]
struct Sent {
    version: i64,
    plies: usize,
    takebacks: u32,
    is_playing: Option<bool>,
}

impl Follower {
    async fn new(
        app: Arc<App>,
        client: Client,
        caller: ApiResult<Caller>,
        session: Option<SecretHash>,
    ) -> ApiResult<Self> {
        let caller = caller?;
        let session = session.filter(|_| caller.credentials.account.is_some());
        let watch = app.games.watch(&app.games.read(&caller).await?);
        Ok(Self { app, client, caller, session, watch, sent: Sent::default() })
    }

    async fn run(mut self, socket: &mut WebSocket) -> Ending {
        let Err(ending) = self.follow(socket).await;
        self.watch.leave();
        ending
    }

    /// Views are made when they can be sent, so a slow client skips versions and queues nothing.
    async fn follow(&mut self, socket: &mut WebSocket) -> Result<std::convert::Infallible, Ending> {
        let mut pings = tokio::time::interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_heard = Instant::now();
        let mut stopping = std::pin::pin!(self.app.stopping.clone().cancelled_owned());
        loop {
            tokio::select! {
                () = self.watch.changed_from(self.sent.version) => {
                    // Boxed, or every idle socket would keep room for it.
                    let view = Box::pin(self.next_view()).await?;
                    send(socket, &LiveMessage::View(view)).await?;
                }
                message = socket.recv() => {
                    self.hear(message)?;
                    last_heard = Instant::now();
                }
                _ = pings.tick() => {
                    if last_heard.elapsed() > SILENCE {
                        return Err(None);
                    }
                    self.check_session().await?;
                    note_playing(&self.app, &self.caller, self.sent.is_playing);
                    // The frame is answered by the browser, and the message is seen by the page.
                    if last_heard.elapsed() > ASK_AFTER {
                        transmit(socket, Message::Ping(Default::default())).await?;
                    }
                    send(socket, &LiveMessage::Ping).await?;
                }
                () = &mut stopping => {
                    return Err(Some(ErrorCode::ShuttingDown.saying("the server is stopping")));
                }
            }
        }
    }

    async fn check_session(&self) -> ApiResult<()> {
        let Some(token) = &self.session else { return Ok(()) };
        sessions::recall(&self.app, token).await.map(drop)
    }

    async fn next_view(&mut self) -> ApiResult<Box<View>> {
        self.check_session().await?;
        let held = self.app.games.peek(&self.caller).await?;
        let (version, state) = (held.table().version, &held.table().state);
        if !self.watch.is_of(&held.table().id, held.side) {
            // Pairing has moved the player to another game or side.
            self.watch = self.app.games.watch(&held);
        } else if version < self.sent.version {
            return Err(
                ErrorCode::StalePly.saying("the game was restored from a backup; reconnect")
            );
        }
        let since = if state.takebacks == self.sent.takebacks { self.sent.plies } else { 0 };
        let is_playing = is_playing(&held);
        note_playing(&self.app, &self.caller, is_playing);
        self.sent = Sent { version, plies: state.ply, takebacks: state.takebacks, is_playing };
        let view = privacy::view(&self.app, held, since).await?;
        if view.private {
            self.sent.plies = 0;
        }
        Ok(Box::new(view))
    }

    /// Nothing that a client says has a meaning, but all of it counts against its limits.
    fn hear(&self, message: Option<Result<Message, axum::Error>>) -> Result<(), Ending> {
        match message {
            None | Some(Ok(Message::Close(_))) => Err(None),
            Some(Ok(_)) => Ok(self.app.throttle.request(self.client)?),
            // If the cause was a broken connection instead, nobody will read this.
            Some(Err(_)) => {
                let most = self.app.config.limits.message_bytes;
                Err(Some(ErrorCode::TooLarge.saying(format!("a message has at most {most} bytes"))))
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: &LiveMessage) -> Result<(), Ending> {
    transmit(socket, Message::text(to_json(message)?)).await
}

async fn transmit(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    match timeout(SILENCE, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(None),
    }
}
