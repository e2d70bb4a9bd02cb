use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use protocol::Problem;
use protocol::api::{RoomLink, RoomPreview, RoomRequest};
use room::NewRoom;

use super::extract::{Address, Bearer, Body};
use super::limits::price;
use super::{Api, ApiError, ApiResult, Routes};
use crate::time::wall_ms;

pub fn routes() -> Routes {
    Routes::default().post("/api/v1/rooms", create).get("/api/v1/rooms/{code}", show)
}

/// An address that has a new room left. One that has none is refused before its secret is looked up.
struct RoomMaker(Address);

impl FromRequestParts<Arc<Api>> for RoomMaker {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> ApiResult<RoomMaker> {
        let Ok(address) = Address::from_request_parts(parts, api).await;
        api.limits.new_rooms.check_not_empty(address)?;
        Ok(RoomMaker(address))
    }
}

async fn create(
    State(api): State<Arc<Api>>,
    RoomMaker(address): RoomMaker,
    Bearer(host): Bearer,
    headers: HeaderMap,
    Body(asked): Body<RoomRequest>,
) -> ApiResult<Json<RoomLink>> {
    let new_room = NewRoom::for_friends(asked, host, wall_ms())?;
    api.limits.new_rooms.check(address)?;
    api.limits.pay(address, price::ROOM)?;
    let code = api.invitations.create_room(&new_room).await?;
    Ok(Json(RoomLink { code, url: format!("{}/r/{code}", api.urls.for_links(&headers)) }))
}

async fn show(
    State(api): State<Arc<Api>>,
    address: Address,
    Path(code): Path<String>,
) -> ApiResult<Json<RoomPreview>> {
    Ok(Json(preview(&api, address, &code).await?))
}

pub async fn preview(api: &Api, address: Address, code: &str) -> Result<RoomPreview, Problem> {
    let code = code.parse()?;
    api.limits.check_guessing(address)?;
    if !api.rooms.is_loaded(code) {
        api.limits.visit_room(address, code)?;
    }
    api.limits.count_guess(address, api.invitations.preview(code).await)
}
