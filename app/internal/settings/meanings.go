package settings

// meanings is the one place that says what each key means, for "muster settings" and the manual.
// After a change, "make settings" rewrites the manual's table. Blank lines keep gofmt from aligning the entries.
var meanings = map[string]string{
	"name": "The event's title, on screens and reports",

	"army_size": "The size of an army, in points: in doubles, both lists together. In another game, 0 means none",

	"game_name": "In another game, its name",

	"vp_label": "In another game, what the figure that decides a game is called. Empty means VP",

	"kills_label": "In another game, what its second figure is called. Empty means that it has none",

	"factions": "In another game, the factions to offer",

	"seed": "The number that draws every lot",

	"schedule": "The id of each round's scenario. Unless rounds is given too, its length is the number of rounds",

	"tiebreaks": "The ids of the tiebreaks, in order",

	"club_rounds": "How many opening rounds keep clubmates apart",

	"avoid_factions": "Pairing avoids facing the same faction twice",

	"pair_on_battle": "Bonuses and penalties count for pairing",

	"table_size": "The players at a table, in games that leave it open",

	"hall": "The numbers of the tables in use, rising. Empty means as many as there are games, from 1",

	"top_tables": "From round 2, how many games of the best-ranked players sit on the first tables, in order",

	"check_in": "New players are absent until they are checked in",

	"no_kills": "Slips leave out kills, wherever the rules do not need them",

	"format": "Who meets whom: swiss or round-robin. Empty means swiss",

	"doubles": "Each entry is a pair of people",

	"teams.size": "How many of a team play each round, from 2 to 10. 0 means that there are no teams",

	"teams.match": "What wins a match: tp, the higher sum of TP, or games, more games won",

	"teams.draw_margin": "The greatest lead that leaves a match drawn",

	"teams.win": "The match points for a win",

	"teams.draw": "The match points for a draw",

	"teams.loss": "The match points for a loss",

	"teams.cap": "The least and the most that a match's sum can be worth, as in [60, 100]. Empty means no cap",

	"teams.win_bonus": "The points added for winning a match",

	"teams.order": "What ranks teams: match-points, points, tp, games-won, vp, kills, sos-sum or head-to-head, in order",

	"unplayed.bye_outcome": "What a bye counts as: win, draw or loss",

	"unplayed.bye_vp": "The VP for a bye",

	"unplayed.bye_kills_percent": "The kills for a bye, in per cent of the army size",

	"unplayed.bye_units": "The scoring units for a bye, in scenarios that count them",

	"unplayed.no_show_tp": "The TP of a player who does not come. It may be negative",

	"unplayed.concession_kills_percent": "The least kills for the opponent of a conceder, in per cent of the army size",

	"unplayed.concession_gives_bye_vp": "The opponent of a conceder gets at least a bye's VP",

	"unplayed.missed_round_tp": "The TP for each round that a late entrant missed",

	"unplayed.time_out_penalty": "The TP taken off a player who runs out of time",

	"unplayed.ringer_as_bye": "The ringer's opponent scores as for a bye, whatever the game gave",

	"unplayed.capped": "An unplayed game gives no more VP than its scenario has, nor more TP than a perfect game",

	"unplayed.conceder_never_leads": "A conceder's lead is scored as level",

	"unplayed.walkover_tp": "When set, the TP for a bye, and for the opponent of a no-show or a conceder",

	"unplayed.conceder_tp": "The conceder's TP. Unset, they score as a loss does",

	"unplayed.timed_out_tp": "When set, the TP of a player who runs out of time, in place of the penalty",

	"unplayed.conceder_scores_nothing": "The conceder gets 0 VP",

	"unplayed.timed_out_scores_nothing": "A player who runs out of time gets 0 VP",

	"judging.most_paint": "The highest paint mark",

	"judging.most_sports": "The highest sports mark",

	"judging.votes": "Sports is scored by favourite-opponent votes, not by marks",

	"judging.sports_each_game": "Sports is the mean of a mark for each game from the opponent, unless it is by votes",

	"judging.faction_least": "The fewest players of a faction that earn it a prize",

	"judging.vote_points": "The points for a second-choice vote. A first choice gets double",

	"judging.overall_podium": "The podium goes by the Overall standings, not by Battle",

	"judging.one_award_each": "An award passes down when its winner already has one",

	"judging.sporting_tie": "Which place in the standings takes a tied Most sporting: " +
		"higher or lower. Empty means higher",

	"date": "The event's day, or its first, as 2027-03-06",

	"venue": "Where the event is held",

	"timetable": "The lines of the timetable, each such as 09:30 Round 1",

	"entry_fee": "Check-in shows who has not paid, even before anyone has",

	"lists.wanted": "Players are asked for army lists, even before any has come",

	"lists.due": "The last day on which a list is on time, as 2027-02-27. Empty means that every list is",

	"lists.bonus": "The TP for a list on time",

	"lists.revealed": "Anyone may read the army lists",

	"lists.with_round_1": "Publishing round 1 reveals the army lists",

	"round_minutes": "The minutes in a round, for the clock",

	"hide_last_round": "The standings are kept from the players once the last round is published",

	"rankings_id": "The event's id at the KoW Masters, for the rankings file",

	"system": "The id of the scoring system. Another system brings its own tiebreaks, unless they are given too",

	"rounds": "The number of rounds. The schedule is cut, or repeated, to fit",

	"phones.wifi": "The name of the hall's wifi, for the poster",

	"phones.password": "The wifi's password, for the poster",

	"phones.message": "A message from the desk to the hall",
}
