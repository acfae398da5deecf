// Every module that declares a `Stored`, so that its format is known when a file is saved or loaded.
import '../account/ledger';
import '../account/session.svelte';
import '../analysis/kept';
import '../api/games';
import '../game/drafts';
import '../game/guesses';
import '../game/shelf';
import '../home/choices';
import '../learn/tutorial/progress';
import '../puzzles/progress';
import '../storage/seats';
import '../storage/settings';
import '../study/games/imported';
import '../study/setups/saved';
import '../study/workshop/drafts';
import '../tournaments/entries';
import './reminder';
