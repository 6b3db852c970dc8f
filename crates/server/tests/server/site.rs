//! A database, and nodes on it that a test can stop or kill.

use std::fs::File;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};

use fangkuai_room::link::Address;
use fangkuai_server::Server;
use fangkuai_server::database::connection::{Database, Kind, Location};
use fangkuai_server::database::migrations::bring_up_to_date;
use fangkuai_server::options::Options;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub struct Site {
    pub url: String,
    pub location: Location,
    pub folder: TempDir,
    runtime: Runtime,
}

/// Dropping it ends it with no word to anyone, as a kill would.
pub struct TestNode {
    pub address: Address,
    pub listening_at: SocketAddr,
    stop: oneshot::Sender<()>,
    running: JoinHandle<anyhow::Result<()>>,
    runtime: Runtime,
}

/// Holds up every write to a database, until it is dropped.
pub struct Outage<'a> {
    connection: Option<AnyConnection>,
    site: &'a Site,
}

fn runtime() -> Runtime {
    Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap()
}

impl Site {
    pub fn new() -> Self {
        let Ok(server) = std::env::var("FANGKUAI_TEST_POSTGRES") else { return Self::on_sqlite() };
        let name = format!("test_{}", fangkuai_host::secret());
        runtime().block_on(async {
            let mut connection =
                Location::read(&format!("{server}/postgres")).unwrap().connect().await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                .execute(&mut connection)
                .await
                .unwrap();
        });
        Self::at(format!("{server}/{name}"), TempDir::new().unwrap())
    }

    pub fn on_sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self::at(format!("sqlite:{}", folder.path().join("server.sqlite").display()), folder)
    }

    fn at(url: String, folder: TempDir) -> Self {
        Self { location: Location::read(&url).unwrap(), url, folder, runtime: runtime() }
    }

    pub fn can_have_many_nodes(&self) -> bool {
        self.location.kind == Kind::Postgres
    }

    pub fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        self.runtime.block_on(work)
    }

    /// For a test of the queries themselves.
    pub fn database(&self) -> Database {
        self.block_on(async {
            bring_up_to_date(&self.location).await.unwrap();
            self.location.pools()
        })
    }

    pub fn start(&self) -> TestNode {
        self.start_with(|_| {})
    }

    pub fn start_with(&self, change: impl FnOnce(&mut Options)) -> TestNode {
        let mut options = Options::new((Ipv4Addr::LOCALHOST, 0).into(), self.location.clone());
        options.quick_rounds = 1;
        change(&mut options);
        let runtime = runtime();
        let server = runtime.block_on(Server::start(options)).unwrap();
        let (stop, stopped) = oneshot::channel();
        TestNode {
            address: server.address().clone(),
            listening_at: server.listening_at(),
            stop,
            running: runtime.spawn(server.run_until(async { _ = stopped.await })),
            runtime,
        }
    }

    /// Runs a statement, and gives the number in its first row, if it has one.
    pub fn sql(&self, statement: &str) -> i64 {
        self.block_on(async {
            let mut connection = self.location.connect().await.unwrap();
            let numbers = sqlx::query_scalar(AssertSqlSafe(statement))
                .fetch_all(&mut connection)
                .await
                .unwrap();
            connection.close().await.unwrap();
            numbers.first().copied().unwrap_or_default()
        })
    }

    pub fn count(&self, table: &str) -> i64 {
        self.sql(&format!("SELECT count(*) FROM {table}"))
    }

    pub fn begin_outage(&self) -> Outage<'_> {
        let statement = match self.location.kind {
            Kind::Sqlite => "BEGIN IMMEDIATE",
            Kind::Postgres => "BEGIN; LOCK TABLE nodes, rooms, players IN EXCLUSIVE MODE",
        };
        let connection = self.block_on(async {
            let mut connection = self.location.connect().await.unwrap();
            sqlx::raw_sql(statement).execute(&mut connection).await.unwrap();
            connection
        });
        Outage { connection: Some(connection), site: self }
    }

    /// Runs the program with a command, on this database. Gives its status and all that it wrote.
    pub fn command(&self, arguments: &[&str]) -> (i32, String) {
        let mut program = assert_cmd::cargo::cargo_bin_cmd!("fangkuai-server");
        let output = program
            .current_dir(self.folder.path())
            .args(arguments)
            .args(["--database", &self.url])
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    pub fn open(&self, name: &str) -> File {
        File::open(self.folder.path().join(name)).unwrap()
    }
}

impl Drop for Outage<'_> {
    fn drop(&mut self) {
        self.site.block_on(self.connection.take().unwrap().close()).unwrap();
    }
}

impl TestNode {
    /// As on SIGTERM.
    pub fn stop(self) {
        self.stop.send(()).unwrap();
        self.runtime.block_on(self.running).unwrap().unwrap();
    }

    /// The whole answer to a request, with its head.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(self.listening_at).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    pub fn metric(&self, name: &str) -> f64 {
        let metrics = self.get("/metrics");
        let value =
            metrics.lines().find_map(|line| line.strip_prefix(&format!("fangkuai_{name} ")));
        value.map_or(0.0, |value| value.parse().unwrap())
    }
}
