use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::task::AbortOnDropHandle;

use super::Site;

/// What happens to a connection's bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Open,
    /// The server hears the client, and its answers are lost.
    OneWay,
    /// Nothing passes, not even a close, and nothing is lost.
    Frozen,
    Cut,
}

struct Rules {
    target: Mutex<Option<SocketAddr>>,
    flow: watch::Sender<Flow>,
    idle: Duration,
    doomed: Mutex<Option<&'static str>>,
    lost_answers: AtomicUsize,
}

/// A bad network between two loopback ports.
pub struct Proxy {
    rules: Arc<Rules>,
    site: Site,
    _task: AbortOnDropHandle<()>,
}

impl Proxy {
    pub async fn to(target: SocketAddr) -> Proxy {
        Proxy::with_idle_timeout(target, Duration::from_secs(3600)).await
    }

    /// It cuts a connection on which the server has sent nothing for that long, as nginx does.
    pub async fn with_idle_timeout(target: SocketAddr, idle: Duration) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let site = Site::at(listener.local_addr().unwrap());
        let (target, flow) = (Mutex::new(Some(target)), watch::Sender::new(Flow::Open));
        let (doomed, lost_answers) = Default::default();
        let rules = Arc::new(Rules { target, flow, idle, doomed, lost_answers });
        let shared = rules.clone();
        let task = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                connections.spawn(carry(client, shared.flow.subscribe(), shared.clone()));
            }
        });
        Proxy { rules, site, _task: AbortOnDropHandle::new(task) }
    }

    /// For the connections that exist now. Later ones start open.
    pub fn set(&self, flow: Flow) {
        self.rules.flow.send_replace(flow);
    }

    /// Where new connections go. With `None` they are closed.
    pub fn lead_to(&self, target: Option<SocketAddr>) {
        *self.rules.target.lock().unwrap() = target;
    }

    /// The next request that holds `text` arrives, and its connection breaks as the answer comes.
    pub fn lose_the_answer_to(&self, text: &'static str) {
        *self.rules.doomed.lock().unwrap() = Some(text);
    }

    pub fn lost_answers(&self) -> usize {
        self.rules.lost_answers.load(Ordering::Relaxed)
    }
}

impl Deref for Proxy {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

async fn carry(mut client: TcpStream, mut orders: watch::Receiver<Flow>, rules: Arc<Rules>) {
    let Some(target) = *rules.target.lock().unwrap() else { return };
    let Ok(mut server) = TcpStream::connect(target).await else { return };
    let _ = (client.set_nodelay(true), server.set_nodelay(true));
    let (mut up, mut down) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    let (mut flow, mut is_doomed) = (Flow::Open, false);
    let mut quiet = Box::pin(tokio::time::sleep(rules.idle));
    while flow != Flow::Cut {
        let passed = tokio::select! {
            biased;
            Ok(()) = orders.changed() => {
                flow = *orders.borrow();
                Ok(())
            }
            read = client.read(&mut up), if flow != Flow::Frozen => {
                let Ok(count @ 1..) = read else { return };
                let holds = |text: &mut &str| String::from_utf8_lossy(&up[..count]).contains(*text);
                is_doomed |= rules.doomed.lock().unwrap().take_if(holds).is_some();
                server.write_all(&up[..count]).await
            }
            read = server.read(&mut down), if flow != Flow::Frozen => {
                let Ok(count @ 1..) = read else { return };
                if is_doomed {
                    rules.lost_answers.fetch_add(1, Ordering::Relaxed);
                    return;
                }
                quiet.set(tokio::time::sleep(rules.idle));
                client.write_all(&down[..if flow == Flow::Open { count } else { 0 }]).await
            }
            () = &mut quiet => return,
        };
        if passed.is_err() {
            return;
        }
    }
}
