//! Scratch databases.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// Makes a test for each engine out of `async fn NAME(database: Database)`.
macro_rules! on_both_databases {
    ($($name:ident),+ $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $name() {
                super::$name(crate::support::Database::sqlite()).await;
            })+
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $name() {
                super::$name(crate::support::Database::postgres().await).await;
            })+
        }
    };
}

pub struct Database {
    pub url: String,
    /// On PostgreSQL: the test's own schema, and the application name of its connections.
    pub schema: Option<String>,
    _folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}", folder.path().join("games.db").display());
        Self { url, schema: None, _folder: Some(folder) }
    }

    /// For a test marked `#[ignore = "needs PostgreSQL"]`.
    pub async fn postgres() -> Self {
        let server = std::env::var("VAANDEL_TEST_POSTGRES")
            .expect("VAANDEL_TEST_POSTGRES must hold a URL; see CONTRIBUTING.md");
        let schema = format!("test_{:x}", rand::random::<u64>());
        let separator = if server.contains('?') { '&' } else { '?' };
        let url =
            format!("{server}{separator}options[search_path]={schema}&application_name={schema}");
        let database = Self { url, schema: Some(schema.clone()), _folder: None };
        database.run(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    /// SQLite's file.
    pub fn file(&self) -> std::path::PathBuf {
        self.url.strip_prefix("sqlite://").unwrap().into()
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    /// One column of text.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut self.connect().await).await.unwrap()
    }
}
