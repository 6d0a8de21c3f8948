package lobby_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
)

// stop is one screen of the walk. A new screen needs a line in one of the tables below.
type stop struct {
	// from opens the first screen, and keys lead on from there. A key is named as
	// [ui.Key] names it, and "=text" types text.
	from func(w *walk) player
	keys string
	// shows is a message of that screen, to prove that the keys reach it.
	shows text.ID
}

var lobbyStops = []stop{
	{newcomer, "", "lobby_menu.new_key"},
	{newcomer, "", "home.suggestion"},
	{newcomer, "esc", "home.quit_hint"},
	{newcomer, "e", "inbox.empty"},
	{newcomer, "o", "home.inbox_about"},
	{newcomer, "o end", "lobby_menu.account_about"},
	{newcomer, "o help", "home.more_help"},
	{awaited, "", "home.more_items"},
	{awaited, "e", "inbox.challenge_by"},
	{awaited, "e end", "inbox.passed_by"},
	{awaited, "e help", ""},
	{newcomer, "g", "settings.language_about"},
	{newcomer, "g help", "settings.language"},
	{newcomer, "c", "lobby.nothing_saved"},
	{newcomer, "m", "lobby_scores.no_statistics"},
	{newcomer, "r", "lobby_scores.no_history"},
	{newcomer, "a", "lobby_account.new_key"},
	{newcomer, "d", "lobby_daily.untried"},
	{newcomer, "d enter", "lobby_daily.one_try"},
	{guest, "", "lobby.guest"},
	{guest, "a", "lobby_account.no_key"},
	{exporting, "a x", "lobby_account.export_title"},
	{regular, "", "lobby_menu.welcome"},
	{regular, "help", "lobby_menu.title"},
	{regular, "c", "lobby.last_move"},
	{regular, "d up", "lobby_daily.streak"},
	{regular, "d f", "lobby_scores.daily_boards"},
	{regular, "d f left", "lobby_scores.unsolved"},
	{regular, "t", "lobby_tables.start_race"},
	{regular, "t end", "lobby_tables.waiting_count"},
	{regular, "t r", "lobby_tables.new_race"},
	{regular, "t r left left down left", "lobby_tables.new_race"},
	{regular, "t c =0 enter", "lobby_tables.join_question"},
	{regular, "w", "lobby_watch.title"},
	{regular, "w n =Ø enter", "lobby_watch.ask"},
	{regular, "f", "lobby_menu.hall_of_fame"},
	{regular, "f a m b", "lobby_menu.hall_of_fame"},
	{regular, "f a t", "lobby_scores.no_typed"},
	{regular, "f backtab", "lobby_scores.champions"},
	{regular, "f backtab t", "lobby_scores.no_champions"},
	{regular, "m", "lobby_scores.played"},
	{regular, "m right", "lobby_scores.win_streak"},
	{regular, "m left", "lobby_scores.win_streak"},
	{regular, "m c", "progress.title"},
	{regular, "m c help", "progress.title"},
	{regular, "1 c", "progress.title"},
	{newcomer, "3 c", "progress.empty"},
	{regular, "m x", "lobby_scores.reset_question"},
	{regular, "r", "lobby_menu.history"},
	{regular, "n =Пользователь_и_ещё_длиннее enter", "cabinet.name_title"},
	{regular, "a", "lobby_account.one_key"},
	{regular, "a c", "lobby_account.link_advice"},
	{regular, "a d =0 enter", "lobby_account.delete_question"},
	{regular, "a e =0 enter", "lobby_account.code_question"},
	{regular, "a end", "lobby_account.this_key"},
	{regular, "a end enter", "lobby_account.remove_current"},
	{regular, "a r", "lobby_account.recovery_advice"},
	{regular, "a r", "lobby_account.replace_question"},
	{regular, "s c", "keys.about"},
	{regular, "s c right left up", "keys.about"},
	{regular, "s c down enter", "keys.press"},
	{regular, "s c help", ""},
	{joining, "", "lobby_account.join"},
	{regular, "3 end enter", "minesweeper_custom.columns"},
	{regular, "3 end enter 1", "minesweeper_custom.columns"},
	{offeredASeat, "", "joining.table_title"},
	{waitingForRace, "", "lobby_tables.outlook_guest"},
	{waitingForRace, "help", "lobby_help.waiting"},
	{waitingForRace, "esc", "lobby_tables.leave_question"},
	{newcomer, "f r", "lobby_scores.no_ratings"},
	{newcomer, "t e", "lobby_contests.no_challenges"},
	{newcomer, "t b", "lobby_contests.no_clubs"},
	{newcomer, "t b n =0 backspace =Пользователь_и_ещё_длиннее enter", "lobby_contests.found_question"},
	{newcomer, "t b c =0 enter", "lobby_contests.join_club_question"},
	{regular, "m r", "explain.no_races"},
	{regular, "m r help", ""},
	{regular, "t u", "lobby_contests.no_entrants"},
	{regular, "t u enter", "lobby_contests.one_try"},
	{regular, "t u i", "lobby_contests.invitation"},
	{regular, "t u help", ""},
	{founder, "t b", "lobby_contests.clubs"},
	{founder, "t b end enter", "club_page.challenge"},
	{founder, "t b end enter m", "lobby_contests.club_boards"},
	{founder, "t b end enter help", ""},
	{founder, "t b end enter m end", "lobby_contests.joined"},
	{founder, "t b end enter m end enter", "lobby_contests.remove_question"},
	{founder, "t b end enter i", "club_page.invitation"},
	{founder, "t b end enter x", "lobby_contests.leave_question"},
	{founder, "t b end enter r", "lobby_contests.recode_question"},
	{founder, "t b end enter f", "lobby_scores.no_members"},
	{founder, "t b end enter n", "lobby_contests.form_about"},
	{founder, "t e", "lobby_contests.next_round"},
	{founder, "t e end enter", "lobby_contests.for_club"},
	{passed, "", "inbox.passed"},
	{passed, "e", "lobby_contests.set_by"},
	{wonRound, "", "cabinet_contests.series"},
	{lostRound, "", "cabinet_contests.standings"},
	{newcomer, "i", "training.none"},
	{newcomer, "i help", ""},
	{newcomer, "i f", "training.vacant"},
	{newcomer, "i f t", "lobby_scores.no_typed"},
	{withMistake, "i", "training.heading"},
	{withMistake, "i enter", "drill.own"},
	{rushedAsGuest, "", "training.ask_name"},
	{rushedAsGuest, "n =Бегун enter", "drill.best"},
	{regular, "i down down f", "training.boards"},
	{leaving, "", "lobby.farewell_code"},
}

// gameStops are walked in each game, which is w.rules. A stop that a game does not have opens no screen.
var gameStops = []stop{
	{atLevels, "", "lobby_levels.level_heading"},
	{atLevels, "right up", "lobby_levels.level_heading"},
	{atLevels, "help", ""},
	{atLevels, "f", "lobby_menu.hall_of_fame"},
	{atTableForm, "", "lobby_tables.new_table"},
	{hosting, "", "lobby_tables.advice"},
	{unbegunAsGuest, "", "cabinet.leave"},
	{playing, "", "cabinet.leave"},
	{playing, "help", ""},
	{playing, "esc", "cabinet.leave_title"},
	{playing, "n", "cabinet.new_title"},
	{coached(playing), "i", "cabinet.practice_cost"},
	{coached(playing), "i enter", "cabinet.leave"},
	{coached(playing), "w", "cabinet.watching_lasts"},
	{watching, "", "cabinet.watching"},
	{resigned, "", "cabinet.again"},
	{public(resigned), "r end .", "cabinet.web"},
	{playing, ".", "stage.more_title"},
	{resigned, "d", ""},
	{wonDaily, "d", ""},
	{wonDaily, "d y", "daily_set.share_advice"},
	{public(resigned), "r w", "cabinet.address"},
	{resigned, "r help", "cabinet.replay_help_title"},
	{wonAsGuest, "", "cabinet.name_question"},
	{wonAsGuest, "esc", "cabinet.guest_code"},
	{lateDaily, "", "cabinet.daily_closed"},
	{lateDaily, "g", "cabinet.give_up_daily"},
	{wonDaily, "", "cabinet.menu"},
	{countingDown, "", "cabinet.countdown"},
	{atTable, "", "cabinet.give_up"},
	{atTable, "esc", "cabinet.leave_title"},
	{atTable, "g", "cabinet.give_up_title"},
	{rivalGaveUp, "", ""},
	{drilling, "", "training.missed"},
	{drilling, "help", ""},
	{drillMissed, "", "training.next_button"},
	{rushing, "", "training.solved"},
	{rushing, "esc", "training.stop_question"},
	{rushLost, "", "drill.missed_out"},
	{searching, "", "lobby_contests.searching"},
	{quickCountdown, "", "phrase_rivals.kind_computer"},
	{quickRace, "", "cabinet_contests.computer"},
	{quickRace, "g", "cabinet_contests.give_up_quick"},
	{quickLost, "", "cabinet_contests.rating_change"},
	{ghostRace, "", "cabinet_contests.kind_ghost"},
}

// TestEveryScreenFitsInEveryLanguage finds text that bypasses the catalog, a
// placeholder that nothing fills, and text that is cut off.
func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	if !must.Sweep() {
		t.Skip("the full run on SQLite walks them")
	}
	for _, language := range append(message.Languages(), text.MadeUp) {
		t.Run(language.Name(), func(t *testing.T) {
			t.Parallel()
			w := newWalk(t, language)
			for _, stop := range slices.Concat(lobbyStops, peopleStops, tournamentStops) {
				w.visitStop(stop)
			}
			w.browse(regular(w), "", len(w.Games())+homeEntries, ui.Tab)
			w.browse(regular(w), "s", len(settings.All()), ui.Down)
			for _, place := range strings.Fields("c d t w f m r a s") {
				w.visitStop(stop{regular, place + " help", ""})
			}
			for _, w.rules = range w.Games() {
				for _, stop := range gameStops {
					w.visitStop(stop)
				}
			}
		})
	}
}

// homeEntries are those of a regular that are not games.
const homeEntries = 8
