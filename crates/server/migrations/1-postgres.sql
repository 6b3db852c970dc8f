-- Times are by the database's own clock, in milliseconds since 1970. So the nodes' clocks need not agree.
CREATE VIEW clock AS SELECT CAST(EXTRACT(EPOCH FROM statement_timestamp()) * 1000 AS BIGINT) AS now;
