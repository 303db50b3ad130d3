package reports

import (
	"fmt"

	"muster/internal/say"
)

func (j *job) unplayedRules() []string {
	s, u, can := j.event.Settings, j.event.Settings.Unplayed, j.profile.Can()
	byeKills := when(can.Kills, fmt.Sprintf(" and kills of %d", s.ArmySize*u.ByeKills/100))
	noShow := fmt.Sprintf("A player who does not show takes %d TP, and a lone opponent scores as for a bye.", u.NoShowTP)
	return []string{
		when(j.profile.MinSeats > 1, fmt.Sprintf("A bye is a %s with %d VP%s.", u.ByeOutcome, u.ByeVP, byeKills)),
		when(len(j.event.AskedByes) > 0, "A bye that a player asks for is worth a draw, a win or nothing, as agreed."),
		when(j.profile.MaxSeats > 1, noShow),
		when(can.Endings, j.concessionRule()),
		when(can.Kills && s.NoKills, "Those kills are awarded only where the scenario or the scoring system needs kills."),
		when(can.Endings, penalties("A conceder", u.ConcederScoresNothing, u.ConcederTP.Set, u.ConcederTP.TP)),
		when(can.Endings && u.ConcederNeverLeads, "A lead never favours a conceder."),
		when(u.WalkoverTP.Set, fmt.Sprintf("A bye, or a game that the opponent gives up or misses, is %d TP.",
			u.WalkoverTP.TP)),
		when(can.Boards && u.Capped, "No unplayed game gives more VP than its scenario has"+
			when(!u.WalkoverTP.Set, ", or more TP than a perfect game")+"."),
		when(can.Endings, j.timeOutRule()),
		when(can.Endings, penalties("A player out of time", u.TimedOutScoresNothing, u.TimedOutTP.Set, u.TimedOutTP.TP)),
		fmt.Sprintf("A late entrant takes %d TP for each round missed.", u.MissedRoundTP),
		when(u.RingerAsBye, "A game against the ringer is scored as a bye."),
	}
}

func (j *job) concessionRule() string {
	s, u := j.event.Settings, j.event.Settings.Unplayed
	gains := joined(" and ",
		when(j.profile.Can().Kills, fmt.Sprintf("kills of at least %d", s.ArmySize*u.ConcessionKills/100)),
		when(u.ConcessionVP, fmt.Sprintf("at least %d VP", u.ByeVP)))
	return "When a player concedes, the opponent wins" + when(gains != "", " with "+gains) + "."
}

func (j *job) timeOutRule() string {
	u := j.event.Settings.Unplayed
	penalty := fmt.Sprintf(", less %d TP for the player out of time", u.TimeOutPenalty)
	return "A game that times out is scored as it stands" + when(u.TimeOutPenalty > 0 && !u.TimedOutTP.Set, penalty) + "."
}

// penalties says what a player who ends a game early is left with, or nothing when they score as usual.
func penalties(who string, noVP, fixed bool, tp int) string {
	var losses []string
	if noVP {
		losses = append(losses, "keeps no VP")
	}
	if fixed {
		losses = append(losses, fmt.Sprintf("takes %d TP", tp))
	}
	return when(len(losses) > 0, who+" "+say.List(losses)+".")
}
