//! The log of a match or of an entry, part by part.

use fangkuai_online::wire::answers::ReplayPart;
use fangkuai_online::wire::to_server::WhichPart;
use fangkuai_room::limits::LARGEST_LOG;

use crate::database::connection::{Database, Result};

const LARGEST_PART: usize = 256 << 10;

pub async fn replay_part(database: &Database, which: WhichPart) -> Result<Option<ReplayPart>> {
    let id = which.id.cast_signed();
    // One byte more is read than is sent, to tell whether there is more. SQL counts bytes from 1.
    let found: Option<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT made_at, substr(log, $2, $3) FROM replays WHERE id = $1")
            .bind(id)
            .bind(which.from.min(LARGEST_LOG as u32) as i32 + 1)
            .bind(LARGEST_PART as i32 + 1)
            .fetch_optional(&database.reading)
            .await?;
    let Some((date_ms, mut bytes)) = found.filter(|(_, bytes)| !bytes.is_empty()) else {
        return Ok(None);
    };
    let has_more = bytes.len() > LARGEST_PART;
    bytes.truncate(LARGEST_PART);
    let names_of = |sql| sqlx::query_scalar::<_, String>(sql).bind(id).fetch_all(&database.reading);
    let mut names = names_of(
        "SELECT coalesce(name, '') FROM seats LEFT JOIN cards USING (player) WHERE match_id = $1 ORDER BY seat",
    )
    .await?;
    let is_match = !names.is_empty();
    if !is_match {
        names =
            names_of("SELECT name FROM entries JOIN cards USING (player) WHERE id = $1").await?;
    }
    Ok(Some(ReplayPart { is_match, date_ms, names, bytes, has_more }))
}
