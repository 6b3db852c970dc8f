//! The figures that Prometheus collects.

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

pub struct Metrics {
    registry: Registry,
    pub players: IntGauge,
    pub guests: IntGauge,
    pub rooms: IntGauge,
    pub searching: IntGauge,
    pub database_up: IntGauge,
    pub results_waiting: IntGauge,
    pub results: IntCounter,
    pub entries: IntCounter,
    pub takeovers: IntCounter,
    pub rooms_lost: IntCounter,
    pub journal_rows: IntCounter,
    pub journal_seconds: Histogram,
    refusals: IntCounterVec,
}

fn registered<Metric: Collector + Clone + 'static>(
    registry: &Registry,
    made: prometheus::Result<Metric>,
) -> Metric {
    let metric = made.expect("each name is valid");
    registry.register(Box::new(metric.clone())).expect("no two have the same name");
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let registry =
            Registry::new_custom(Some("fangkuai".into()), None).expect("the prefix is valid");
        let gauge = |name, help| registered(&registry, IntGauge::new(name, help));
        let counter = |name, help| registered(&registry, IntCounter::new(name, help));
        let journal_seconds =
            HistogramOpts::new("journal_seconds", "How long a write of the journal took");
        let refusals =
            Opts::new("refusals_total", "Connections, questions and games that were refused");
        Self {
            players: gauge("players", "Players who are connected to this node, outside rooms"),
            guests: gauge("guests", "Connections to this node's rooms"),
            rooms: gauge("rooms", "Rooms that this node has open"),
            searching: gauge("searching", "This node's players who are waiting for a rated match"),
            database_up: gauge(
                "database_up",
                "Whether this node's lease was renewed when it was last due",
            ),
            results_waiting: gauge("results_waiting", "Finished matches that are not stored yet"),
            results: counter("results_total", "Matches stored"),
            entries: counter("entries_total", "Games accepted for a leaderboard"),
            takeovers: counter(
                "takeovers_total",
                "Rooms that this node has opened after another had",
            ),
            rooms_lost: counter(
                "rooms_lost_total",
                "Rooms that another node has taken from this one",
            ),
            journal_rows: counter("journal_rows_total", "Parts of logs written"),
            journal_seconds: registered(&registry, Histogram::with_opts(journal_seconds)),
            refusals: registered(&registry, IntCounterVec::new(refusals, &["cause"])),
            registry,
        }
    }

    pub fn count_refusal(&self, cause: impl std::fmt::Debug) {
        self.refusals.with_label_values(&[format!("{cause:?}")]).inc();
    }

    pub fn to_text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

/// Counts something in a gauge, until it is dropped.
pub struct Counted(IntGauge);

impl Counted {
    pub fn new(gauge: &IntGauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
