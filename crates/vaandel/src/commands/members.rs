//! `vaandel members`.

use std::process::ExitCode;

use vaandel_server::{Roster, RosterEntry};

use super::database::{DatabaseArg, explain};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  vaandel members list
  vaandel members reset Ann                        She has lost her password and her recovery code
  vaandel members rename Ann \"Ann Lee\"
  vaandel members ban Bob --database postgres://vaandel@db/vaandel";

/// List, add, reset, rename or ban members, while the server may go on running
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the members
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        database: DatabaseArg,
    },
    /// Make an account, and print the recovery code with which its member chooses a password
    Add {
        #[command(flatten)]
        member: Member,
        /// Mark the account as a program's
        #[arg(long)]
        bot: bool,
    },
    /// End a member's password and sessions, and print a new recovery code for them
    Reset(Member),
    /// Give a member another name, also in the games that they have played
    Rename {
        #[command(flatten)]
        member: Member,
        /// The name that they will sign in with
        new_name: String,
    },
    /// Shut a member out. Their running games are called off or resigned
    Ban(Member),
    /// Let a banned member back in
    Unban(Member),
}

#[derive(clap::Args)]
struct Member {
    /// The member's name
    name: String,
    #[command(flatten)]
    database: DatabaseArg,
}

pub fn run(Args { command }: Args) -> anyhow::Result<ExitCode> {
    use Command::*;
    let url = match &command {
        List { database, .. } => database.url()?,
        Add { member, .. }
        | Rename { member, .. }
        | Reset(member)
        | Ban(member)
        | Unban(member) => member.database.url()?,
    };
    tokio::runtime::Runtime::new()?.block_on(async {
        let roster = Roster::open(&url).await.map_err(|error| explain(error, &url))?;
        let outcome = carry_out(&roster, command).await;
        roster.close().await;
        outcome.map(|()| ExitCode::SUCCESS)
    })
}

async fn carry_out(roster: &Roster, command: Command) -> anyhow::Result<()> {
    match command {
        Command::List { json, .. } => {
            let members = roster.list().await?;
            for member in &members {
                if json { output::json(member)? } else { output::line(describe(member))? }
            }
            output::note(output::count(members.len(), "member", "members"));
        }
        Command::Add { member: Member { name, .. }, bot } => {
            hand_over(&name, &roster.add(&name, bot).await?)?
        }
        Command::Reset(Member { name, .. }) => hand_over(&name, &roster.reset(&name).await?)?,
        Command::Rename { member: Member { name, .. }, new_name } => {
            roster.rename(&name, &new_name).await?;
            output::note(format_args!("{name} is now {new_name}, and signs in with that name."));
        }
        Command::Ban(Member { name, .. }) => {
            roster.set_banned(&name, true).await?;
            output::note(format_args!("{name} is banned."));
        }
        Command::Unban(Member { name, .. }) => {
            roster.set_banned(&name, false).await?;
            output::note(format_args!("{name} may play again."));
        }
    }
    Ok(())
}

fn describe(member: &RosterEntry) -> String {
    let marks =
        [(member.bot, " (bot)"), (member.private, " (private)"), (member.banned, " (banned)")];
    let marks: String = marks.into_iter().filter_map(|(has, mark)| has.then_some(mark)).collect();
    format!("{}{marks}", member.name)
}

fn hand_over(name: &str, code: &str) -> std::io::Result<()> {
    output::note(format_args!("Give {name} this recovery code, to choose a password with:"));
    output::line(code)
}
