//! The commands for whoever runs a server.

use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::net::IpAddr;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fangkuai_host::places::network_of;
use fangkuai_online::link::{ServerLink, read_id, write_id};
use fangkuai_online::wire::answers::PlayerCard;
use fangkuai_room::words::clean_name;
use fangkuai_server::database::connection::{Database, Location, plain};
use fangkuai_server::database::migrations::bring_up_to_date;
use fangkuai_server::database::players::{self, NamedBy};
use fangkuai_server::database::{backup, moderation};
use tempfile::NamedTempFile;

use crate::arguments::Command;

pub async fn run(command: Command, location: &Location) -> Result<()> {
    // No connection is made until a command needs one.
    let database = &location.pools();
    if !matches!(command, Command::Restore { .. }) {
        location.check_that_it_exists()?;
    }
    if !matches!(command, Command::Backup { .. } | Command::Restore { .. }) {
        bring_up_to_date(location).await?;
    }
    let done = match command {
        Command::Ban { who } => set_banned(database, &who, true).await,
        Command::Unban { who } => set_banned(database, &who, false).await,
        Command::Bans => list_bans(database).await,
        Command::Rename { player, name, unlocked } => {
            rename(database, &player, &name, !unlocked).await
        }
        Command::Strike { entry } => strike(database, &entry).await,
        Command::Backup { file } => back_up(location, &file).await,
        Command::Restore { file } => restore(location, &file).await,
    };
    database.close().await;
    Ok(writeln!(std::io::stdout(), "{}", done?)?)
}

fn id_in(text: &str) -> Option<u64> {
    read_id(text.trim()).or_else(|| Some(ServerLink::find(text)?.ok()?.id))
}

/// An id comes before a name, so that nobody can shelter behind a name that looks like another's id.
async fn find_player(database: &Database, who: &str) -> Result<PlayerCard> {
    if let Some(id) = id_in(who)
        && let Some(player) = players::with_id(database, id).await.map_err(plain)?
    {
        return Ok(player.card);
    }
    let named = moderation::player_named(database, &clean_name(who)).await.map_err(plain)?;
    named.with_context(|| format!("there is no player {who:?}"))
}

fn described(card: &PlayerCard) -> String {
    format!("player {} ({:?})", write_id(card.id), card.name)
}

async fn set_banned(database: &Database, who: &str, is_banned: bool) -> Result<String> {
    let now_is = if is_banned { "is banned" } else { "is not banned" };
    if let Ok(address) = who.trim().parse::<IpAddr>() {
        moderation::set_address_banned(database, network_of(address), is_banned)
            .await
            .map_err(plain)?;
        return Ok(format!("the address {address} {now_is}"));
    }
    let card = find_player(database, who).await?;
    moderation::set_banned(database, card.id, is_banned).await.map_err(plain)?;
    Ok(format!("{} {now_is}", described(&card)))
}

async fn list_bans(database: &Database) -> Result<String> {
    let mut lines = Vec::new();
    for card in moderation::banned_players(database).await.map_err(plain)? {
        lines.push(described(&card));
    }
    for address in moderation::banned_addresses(database).await.map_err(plain)? {
        lines.push(format!("address {address}"));
    }
    Ok(if lines.is_empty() { "nobody is banned".into() } else { lines.join("\n") })
}

async fn rename(database: &Database, who: &str, name: &str, is_locked: bool) -> Result<String> {
    ensure!(
        clean_name(name) == name.trim() && !name.trim().is_empty(),
        "a name has from 1 to 24 characters, and none that do not show"
    );
    let card = find_player(database, who).await?;
    let renaming = players::rename(database, card.id, name.trim(), NamedBy::Operator { is_locked });
    if renaming.await.map_err(plain)?.is_some() {
        bail!("another player is called {name:?}");
    }
    Ok(format!("{} is now {:?}", described(&card), name.trim()))
}

async fn strike(database: &Database, entry: &str) -> Result<String> {
    let id = id_in(entry)
        .context("an entry is given by its link, or by the 16 digits at the end of that")?;
    ensure!(
        moderation::strike(database, id).await.map_err(plain)?,
        "there is no entry {}",
        write_id(id)
    );
    Ok(format!("entry {} is struck", write_id(id)))
}

/// The file appears only once it is whole, and only its owner can read it.
async fn back_up(location: &Location, file: &Path) -> Result<String> {
    ensure!(!file.exists(), "{} is there already; give the backup a new name", file.display());
    let cannot_write = || format!("cannot write {}", file.display());
    let folder =
        std::path::absolute(file)?.parent().map(Path::to_owned).with_context(cannot_write)?;
    let mut out = BufWriter::new(NamedTempFile::new_in(folder).with_context(cannot_write)?);
    let rows = backup::write(location, &mut out).await?;
    let scratch =
        out.into_inner().map_err(|error| error.into_error()).with_context(cannot_write)?;
    scratch.as_file().sync_all().with_context(cannot_write)?;
    scratch.persist_noclobber(file).map_err(|error| error.error).with_context(cannot_write)?;
    Ok(format!("{rows} rows are in {}", file.display()))
}

async fn restore(location: &Location, file: &Path) -> Result<String> {
    let backup = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let restored = backup::restore(location, BufReader::new(backup)).await;
    let rows = restored.with_context(|| format!("nothing is restored from {}", file.display()))?;
    Ok(format!("{rows} rows are restored"))
}
