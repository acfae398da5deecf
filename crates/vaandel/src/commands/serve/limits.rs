//! The server's limits as options. The defaults are the library's.

use std::num::NonZeroU32;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use vaandel_server::Limits;

fn usual() -> Limits {
    Limits::default()
}

fn positive() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Bytes in a request body
    #[arg(long, value_name = "N", value_parser = positive(), default_value_t = usual().body_bytes)]
    max_body_bytes: usize,
    /// Bytes in an uploaded file of games or setups
    #[arg(long, value_name = "N", value_parser = positive(), default_value_t = usual().upload_bytes)]
    max_upload_bytes: usize,
    /// Bytes of imported games that one address may store in an hour
    #[arg(long, value_name = "N", default_value_t = usual().imported_bytes_per_hour)]
    max_imported_bytes_per_hour: NonZeroU32,
    /// Bytes in a client's socket message
    #[arg(long, value_name = "N", value_parser = positive(), default_value_t = usual().message_bytes)]
    max_message_bytes: usize,
    /// Characters in a name
    #[arg(long, value_name = "N", default_value_t = usual().name_length)]
    max_name_length: usize,
    /// Plies after which a game is drawn
    #[arg(long, value_name = "N", value_parser = positive(), default_value_t = usual().game_plies)]
    max_plies: usize,
    /// New games an hour from one address
    #[arg(long, value_name = "N", default_value_t = usual().games_per_hour)]
    max_games_per_hour: NonZeroU32,
    /// Open sockets from one address
    #[arg(long, value_name = "N", default_value_t = usual().sockets_per_client)]
    max_sockets: usize,
    /// Requests a second from one address; ten seconds' worth may come at once
    #[arg(long, value_name = "N", default_value_t = usual().requests_per_second)]
    max_requests_per_second: NonZeroU32,
    /// Jobs that may wait for the computer
    #[arg(long, value_name = "N", value_parser = positive(), default_value_t = usual().computer_queue)]
    max_computer_queue: usize,
    /// Moves that the computer thinks about at once
    #[arg(long, value_name = "N", value_parser = positive(), default_value_t = usual().computer_threads)]
    computer_threads: usize,
    /// How long the computer may think about a move
    #[arg(long, value_name = "MS", value_parser = positive())]
    #[arg(default_value_t = usual().thinking_time.as_millis() as usize)]
    max_move_time: usize,
    /// How long a client may take nothing of a reply before it is dropped
    #[arg(long, value_name = "SECONDS", value_parser = positive())]
    #[arg(default_value_t = usual().write_timeout.as_secs() as usize)]
    write_timeout: usize,
    /// How long a player must be gone before a timed game can be claimed
    #[arg(long, value_name = "SECONDS", default_value_t = usual().claim_after.as_secs())]
    claim_after: u64,
    /// How long a game waits for its second player
    #[arg(long, value_name = "SECONDS", default_value_t = usual().invitation_lifetime.as_secs())]
    invitation_lifetime: u64,
    /// How long a game that nobody looks at stays in memory
    #[arg(long, value_name = "SECONDS", default_value_t = usual().idle_after.as_secs())]
    idle_after: u64,
    /// New accounts an hour from one address
    #[arg(long, value_name = "N", default_value_t = usual().accounts_per_hour)]
    max_accounts_per_hour: NonZeroU32,
    /// How long a session lasts after its last use
    #[arg(long, value_name = "SECONDS", default_value_t = usual().session_lifetime.as_secs() as u32)]
    session_lifetime: u32,
    /// How long a challenge with minutes on the clock waits for its answer
    #[arg(long, value_name = "SECONDS", default_value_t = usual().challenge_lifetime.as_secs() as u32)]
    challenge_lifetime: u32,
}

impl From<LimitArgs> for Limits {
    fn from(args: LimitArgs) -> Self {
        let mut limits = usual();
        limits.body_bytes = args.max_body_bytes;
        limits.upload_bytes = args.max_upload_bytes;
        limits.imported_bytes_per_hour = args.max_imported_bytes_per_hour;
        limits.message_bytes = args.max_message_bytes;
        limits.name_length = args.max_name_length;
        limits.game_plies = args.max_plies;
        limits.games_per_hour = args.max_games_per_hour;
        limits.sockets_per_client = args.max_sockets;
        limits.requests_per_second = args.max_requests_per_second;
        limits.computer_queue = args.max_computer_queue;
        limits.computer_threads = args.computer_threads;
        limits.thinking_time = Duration::from_millis(args.max_move_time as u64);
        limits.write_timeout = Duration::from_secs(args.write_timeout as u64);
        limits.claim_after = Duration::from_secs(args.claim_after);
        limits.invitation_lifetime = Duration::from_secs(args.invitation_lifetime);
        limits.idle_after = Duration::from_secs(args.idle_after);
        limits.accounts_per_hour = args.max_accounts_per_hour;
        limits.session_lifetime = Duration::from_secs(args.session_lifetime.into());
        limits.challenge_lifetime = Duration::from_secs(args.challenge_lifetime.into());
        limits
    }
}
