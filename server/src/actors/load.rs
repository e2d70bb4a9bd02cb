//! A room's time in memory: taking it over, and letting it go.

use std::sync::Arc;

use protocol::{Code, Problem, RoomCode};
use room::Room;
use tokio::sync::mpsc;

use super::actor::RoomActor;
use super::ownership::Ownership;
use super::{AskError, Mail, Shared, unavailable};
use crate::memory;
use crate::metrics::Counted;
use crate::store::{ClaimedRoom, RoomOwner};
use crate::time::now;

pub async fn run(
    shared: Arc<Shared>,
    code: RoomCode,
    mailbox: mpsc::Sender<Mail>,
    mut inbox: mpsc::Receiver<Mail>,
) {
    let listing = Listing { shared: shared.clone(), code, mailbox: mailbox.clone() };
    match Box::pin(load(&shared, code)).await {
        Ok((ownership, room)) => {
            let counted = Counted::new(&shared.metrics.rooms);
            RoomActor::new(shared.clone(), ownership, room, mailbox, inbox).serve().await;
            drop((counted, listing));
            // A node that stops frees all its rooms at once, by ending its lease.
            if ownership.term.is_some() && !shared.loaded.lock().stopping {
                let _ = Box::pin(shared.store.release_room(code, ownership.epoch)).await;
            }
        }
        Err(error) => {
            inbox.close();
            while let Some(mail) = inbox.recv().await {
                mail.turn_away(&error);
            }
        }
    }
}

/// Takes the room off the list however its task ends, a panic included.
struct Listing {
    shared: Arc<Shared>,
    code: RoomCode,
    mailbox: mpsc::Sender<Mail>,
}

impl Drop for Listing {
    fn drop(&mut self) {
        let mailboxes = &mut self.shared.loaded.lock().mailboxes;
        if mailboxes.get(&self.code).is_some_and(|listed| listed.same_channel(&self.mailbox)) {
            mailboxes.remove(&self.code);
            if mailboxes.len() == memory::CROWDED / 2 {
                memory::use_huge_pages(false);
            }
        }
    }
}

async fn load(shared: &Shared, code: RoomCode) -> Result<(Ownership, Box<Room>), AskError> {
    let missing = || Problem::new(Code::NoSuchRoom, "No room has that code, or it has expired.");
    let mut node = None;
    let mut term = None;
    if let Some(lease) = shared.lease() {
        let no_lease = || unavailable("This node has lost its lease; try again shortly.");
        term = Some(lease.term().ok_or_else(no_lease)?);
        node = Some(lease.node.as_str());
        match shared.store.owner_of(code).await? {
            RoomOwner::NoSuchRoom => return Err(missing().into()),
            RoomOwner::Node(owner) if owner != lease.node => {
                return Err(AskError::Elsewhere(owner));
            }
            RoomOwner::Node(_) | RoomOwner::Nobody => {}
        }
    }
    let Some(ClaimedRoom { epoch, stored }) = shared.store.claim_room(code, node).await? else {
        // In a cluster the room was there a moment ago, so another node was quicker.
        return Err(if node.is_some() { AskError::Unread } else { missing().into() });
    };
    let room = Room::restore(code, stored, shared.context.clone(), now()).map_err(|damage| {
        tracing::error!(room = %code, %damage, "the room cannot be opened");
        Problem::new(Code::Internal, format!("This room cannot be opened: {damage}."))
    })?;
    Ok((Ownership { code, epoch, term }, Box::new(room)))
}
