//! Just enough WebSocket and HTTP. A library would take more of the cores that the peer needs.

use std::net::Ipv4Addr;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Fallible;

pub const TEXT: u8 = 1;
pub const BINARY: u8 = 2;
const PING: u8 = 9;
const PONG: u8 = 10;
const FINAL: u8 = 0x80;
const MASKED: u8 = 0x80;
/// In place of a length: the next two bytes hold it.
const LONGER: u8 = 126;

pub fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

fn head_length(response: &[u8]) -> Option<usize> {
    find(response, b"\r\n\r\n").map(|at| at + 4)
}

async fn request(port: u16, text: &str) -> Fallible<TcpStream> {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    stream.set_nodelay(true)?;
    stream.write_all(text.as_bytes()).await?;
    Ok(stream)
}

pub async fn post(port: u16, path: &str) -> Fallible<Value> {
    let text = format!("POST {path} HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Length: 2\r\n\r\n{{}}");
    let mut response = Vec::new();
    request(port, &text).await?.read_to_end(&mut response).await?;
    Ok(serde_json::from_slice(&response[head_length(&response).ok_or("no HTTP answer")?..])?)
}

pub struct Socket {
    stream: TcpStream,
    unread: Vec<u8>,
    pub up_bytes: usize,
    pub down_bytes: usize,
}

impl Socket {
    pub async fn open(port: u16, path: &str) -> Fallible<Socket> {
        let text = format!(
            "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n\
             Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\
             Sec-WebSocket-Version: 13\r\n\r\n"
        );
        let (stream, unread) = (request(port, &text).await?, Vec::with_capacity(4096));
        let mut socket = Socket { stream, unread, up_bytes: 0, down_bytes: 0 };
        loop {
            socket.read().await?;
            let Some(length) = head_length(&socket.unread) else { continue };
            if !socket.unread.starts_with(b"HTTP/1.1 101") {
                return Err("the peer refused a WebSocket".into());
            }
            socket.unread.drain(..length);
            return Ok(socket);
        }
    }

    pub fn send(&mut self, opcode: u8, payload: &[u8]) -> Fallible {
        let mut frame = Vec::with_capacity(payload.len() + 8);
        frame.push(FINAL | opcode);
        match u8::try_from(payload.len()) {
            Ok(length) if length < LONGER => frame.push(MASKED | length),
            _ => {
                frame.push(MASKED | LONGER);
                frame.extend(u16::try_from(payload.len())?.to_be_bytes());
            }
        }
        let mask = fastrand::u32(..).to_be_bytes();
        frame.extend(mask);
        frame.extend(payload.iter().enumerate().map(|(at, byte)| byte ^ mask[at % 4]));
        self.up_bytes += frame.len();
        if self.stream.try_write(&frame)? < frame.len() {
            return Err("the peer has stopped reading".into());
        }
        Ok(())
    }

    /// The next message, after answering any pings. It is safe to cancel.
    pub async fn receive(&mut self) -> Fallible<Vec<u8>> {
        loop {
            match self.take_frame() {
                None => self.read().await?,
                Some((PING, payload)) => self.send(PONG, &payload)?,
                Some((TEXT | BINARY, payload)) => return Ok(payload),
                Some((opcode, _)) => return Err(format!("the peer sent opcode {opcode}").into()),
            }
        }
    }

    fn take_frame(&mut self) -> Option<(u8, Vec<u8>)> {
        let (head, length) = match self.unread[..] {
            [_, length, ..] if length < LONGER => (2, usize::from(length)),
            [_, LONGER, high, low, ..] => (4, usize::from(u16::from_be_bytes([high, low]))),
            _ => return None,
        };
        let frame = (self.unread[0] & 0x0f, self.unread.get(head..head + length)?.to_vec());
        self.unread.drain(..head + length);
        self.down_bytes += head + length;
        Some(frame)
    }

    async fn read(&mut self) -> Fallible {
        match self.stream.read_buf(&mut self.unread).await? {
            0 => Err("the peer closed a connection".into()),
            _ => Ok(()),
        }
    }
}
