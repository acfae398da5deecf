//! A bare HTTP connection and a bare socket, for the tests and the load benchmark.

use std::net::SocketAddr;

use anyhow::Result;
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::client::conn::http1::{self, SendRequest};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite};

pub type Headers<'a> = &'a [(&'static str, &'a str)];
pub type WebSocket = WebSocketStream<TcpStream>;

async fn connect(server: SocketAddr) -> std::io::Result<TcpStream> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub struct Connection {
    server: SocketAddr,
    sender: SendRequest<Full<Bytes>>,
}

impl Connection {
    pub async fn open(server: SocketAddr) -> Result<Self> {
        let (sender, connection) = http1::handshake(TokioIo::new(connect(server).await?)).await?;
        tokio::spawn(connection);
        Ok(Self { server, sender })
    }

    pub async fn send(
        &mut self,
        method: &str,
        path: &str,
        headers: Headers<'_>,
        body: impl Into<Full<Bytes>>,
    ) -> Result<Response<Bytes>> {
        let request = Request::builder().method(method).uri(path);
        let mut request = request.header("host", self.server.to_string()).body(body.into())?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse()?);
        }
        self.sender.ready().await?;
        let (head, body) = self.sender.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, body.collect().await?.to_bytes()))
    }
}

pub async fn open_socket(
    server: SocketAddr,
    game: &str,
    headers: Headers<'_>,
) -> tungstenite::Result<WebSocket> {
    let mut request = format!("ws://{server}/api/games/{game}/live").into_client_request()?;
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse()?);
    }
    let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
    Ok(client_async_with_config(request, connect(server).await?, Some(config)).await?.0)
}
