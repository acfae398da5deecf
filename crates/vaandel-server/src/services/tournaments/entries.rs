//! Entering players, which takes looking their names up.

use vaandel_club::name_list::{Layout, NameList};
use vaandel_club::names;
use vaandel_club::tournament::{Candidate, Context, People, Tournament};
use vaandel_table::api::tournaments::{JoinTournament, NameImport, SkippedName, TournamentView};
use vaandel_table::{ApiResult, ErrorCode};

use super::events::{self, Event, person};
use super::views::view;
use crate::services::accounts::Account;
use crate::services::app::App;

pub async fn join(
    app: &App,
    id: &str,
    caller: Option<&Account>,
    request: JoinTournament,
) -> ApiResult<TournamentView> {
    let is_taken = match request.name.as_deref().filter(|_| caller.is_none()) {
        Some(name) => app.games.store.is_name_taken(&vaandel_records::clean_name(name)).await?,
        None => false,
    };
    let joining = events::change(app, id, caller, People::new(), move |tournament, context| {
        let player = tournament.join(context, &request)?;
        if is_taken {
            return Err(ErrorCode::NameTaken.saying("that is a member's name; sign in to use it"));
        }
        Ok(player)
    });
    let (player, event) = joining.await?;
    let mut view = view(app, &event, caller).await?;
    view.summary.me = Some(player);
    Ok(view)
}

/// Online, with the accounts of those who have one.
async fn candidates(
    app: &App,
    event: &Event,
    names: Vec<String>,
) -> ApiResult<(Vec<Candidate>, People)> {
    let (mut candidates, mut people) = (Vec::new(), People::new());
    for name in names {
        let account = match event.tournament.is_online() {
            true => app.games.store.account_named(&names::key(&name)).await?,
            false => None,
        };
        let account = account.filter(|account| !account.banned);
        people.extend(account.as_ref().map(person));
        candidates.push(Candidate { name, account: account.map(|account| account.id) });
    }
    Ok((candidates, people))
}

pub async fn enter(app: &App, id: &str, account: &Account, name: String) -> ApiResult<Event> {
    let event = events::read_as_organiser(app, id, account).await?;
    let (candidates, people) = candidates(app, &event, vec![name]).await?;
    let entering = events::change(app, id, Some(account), people, move |tournament, context| {
        tournament.enter_one(context, &candidates[0])
    });
    Ok(entering.await?.1)
}

pub async fn import(
    app: &App,
    id: &str,
    account: &Account,
    file: Vec<u8>,
    layout: Layout,
    is_preview: bool,
) -> ApiResult<NameImport> {
    let event = events::read_as_organiser(app, id, account).await?;
    let reading = app.workers.setup_files.reserve()?.run(move || NameList::read(&file, &layout));
    let list = reading.await??;
    if !is_preview {
        list.ensure_clear()?;
    }
    let names = list.names();
    let typed = names.iter().map(|(_, name)| name.clone()).collect();
    let (candidates, people) = candidates(app, &event, typed).await?;
    let enter = move |tournament: &mut Tournament, context: &Context| match is_preview {
        true => tournament.clone().enter(context, &candidates),
        false => tournament.enter(context, &candidates),
    };
    let (reasons, event) = events::change(app, id, Some(account), people, enter).await?;
    let (mut added, mut skipped) = (Vec::new(), Vec::new());
    for ((line, name), reason) in names.into_iter().zip(reasons) {
        match reason {
            Some(reason) => skipped.push(SkippedName { line, name, reason }),
            None => added.push(name),
        }
    }
    let tournament = view(app, &event, Some(account)).await?;
    let (rows, ambiguity, skip) = (list.top(), list.ambiguity(), list.skip);
    Ok(NameImport { added, skipped, rows, columns: list.columns, ambiguity, skip, tournament })
}
