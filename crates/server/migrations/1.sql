-- Ids are drawn at random, so that nobody can guess a link and no two nodes need to agree on a count.
-- A column that begins `is_` holds 0 or 1, as SQLite has no other truth values.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    secret_hash BYTEA NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- The name as it is compared.
    name_key TEXT NOT NULL UNIQUE,
    is_name_locked BIGINT NOT NULL DEFAULT 0,
    is_banned BIGINT NOT NULL DEFAULT 0,
    -- A computer's level, or 0 for a person.
    level BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    -- It is 0 until the first rated match.
    rated_at BIGINT NOT NULL DEFAULT 0,
    seen_at BIGINT NOT NULL
);
CREATE INDEX ladder ON players (rating) WHERE rated_at > 0 AND is_banned = 0;
CREATE INDEX unrated_players ON players (seen_at) WHERE rated_at = 0;

-- What anyone may know of a player.
CREATE VIEW cards AS SELECT id AS player, name, level, rating, deviation, wins, losses FROM players;

CREATE TABLE banned_addresses (address TEXT PRIMARY KEY);

-- The log of a match or of an entry. Deleting it deletes that match or entry.
CREATE TABLE replays (
    id BIGINT PRIMARY KEY,
    made_at BIGINT NOT NULL,
    size BIGINT NOT NULL,
    log BYTEA NOT NULL
);
-- With this, adding the sizes up reads no log.
CREATE INDEX replay_sizes ON replays (size);

CREATE TABLE matches (
    id BIGINT PRIMARY KEY REFERENCES replays ON DELETE CASCADE,
    made_at BIGINT NOT NULL,
    rules TEXT NOT NULL,
    players BIGINT NOT NULL,
    is_public BIGINT NOT NULL,
    is_rated BIGINT NOT NULL
);
CREATE INDEX matches_by_age ON matches (is_rated, made_at);

CREATE TABLE seats (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    -- Absent for a computer that the room's owner added.
    player BIGINT REFERENCES players ON DELETE CASCADE,
    level BIGINT NOT NULL,
    -- Absent if nobody won.
    place BIGINT,
    rounds BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_by_player ON seats (player);

-- A rating's history outlives the matches that made it.
CREATE TABLE ratings (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- It counts the player's rated matches, from 1.
    number BIGINT NOT NULL,
    match_id BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    change BIGINT NOT NULL,
    PRIMARY KEY (player, number),
    UNIQUE (player, match_id)
);

CREATE TABLE entries (
    id BIGINT PRIMARY KEY REFERENCES replays ON DELETE CASCADE,
    board TEXT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- When its seed was dealt. This alone is by a node's clock, which also chose the daily game's seed.
    made_at BIGINT NOT NULL,
    -- Whether it is its player's best of all time. It stays so through a ban, and is never swept.
    is_best BIGINT NOT NULL DEFAULT 0,
    -- More is better, whatever the game is measured in.
    merit BIGINT NOT NULL,
    score BIGINT NOT NULL,
    lines BIGINT NOT NULL,
    pieces BIGINT NOT NULL,
    time_ms BIGINT NOT NULL,
    grade TEXT NOT NULL,
    -- A hash of the seed and the timed inputs.
    fingerprint BYTEA NOT NULL UNIQUE
);
CREATE INDEX entries_by_player ON entries (player, board);
CREATE INDEX bettered_entries ON entries (made_at) WHERE is_best = 0;

-- Each player's best entry on each leaderboard.
CREATE TABLE bests (
    board TEXT NOT NULL,
    -- 0 is all time, 1 a week and 2 a day.
    period BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    entry BIGINT NOT NULL REFERENCES entries ON DELETE CASCADE,
    merit BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (player, board, period, began_at)
);
CREATE INDEX standings ON bests (period, began_at, board, merit DESC, made_at);
CREATE INDEX bests_by_entry ON bests (entry);

-- The tables from here on are of play that is going on, and are in no backup.

CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    address TEXT NOT NULL,
    renewed_at BIGINT NOT NULL,
    -- Since when it has missed no renewal.
    steady_since BIGINT NOT NULL,
    guests BIGINT NOT NULL,
    is_stopping BIGINT NOT NULL
);

CREATE TABLE rooms (
    id BIGINT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    -- It is 0 once a node has let the room go.
    node BIGINT NOT NULL,
    -- It is 0 until a node first opens the room, and goes up each time that one does.
    epoch BIGINT NOT NULL,
    is_listed BIGINT NOT NULL,
    is_rated BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    written_at BIGINT NOT NULL,
    saved BYTEA NOT NULL
);
CREATE INDEX rooms_by_node ON rooms (node);
CREATE INDEX listed_rooms ON rooms (is_rated, made_at) WHERE is_listed = 1;

-- Rules are long, and a room's own row is written several times a second.
CREATE TABLE room_rules (
    room BIGINT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    toml BYTEA NOT NULL
);

-- The log of each room's last match, in the parts in which it was written. It has no foreign key,
-- since checking one would cost as much as the write.
CREATE TABLE journal (
    room BIGINT NOT NULL,
    position BIGINT NOT NULL,
    bytes BYTEA NOT NULL,
    PRIMARY KEY (room, position)
);

-- The queue for rated matches.
CREATE TABLE tickets (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    id BIGINT NOT NULL,
    node BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- The code of the match's room, once there is one.
    code TEXT
);

-- Players who have just been banned, renamed or deleted, for the nodes that they are connected to.
CREATE TABLE changed_players (
    player BIGINT PRIMARY KEY,
    changed_at BIGINT NOT NULL
);
