package view

import (
	"fmt"
	"slices"

	"muster/app/internal/desk"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Player is one player's page.
type Player struct {
	Entrant
	// Next says where they are to go. Rank has their rank, what decides it, and their bonuses and penalties.
	Next, Rank Notice
	// Match has their team, its match and its rank. It is nil for someone who is in no team.
	Match *Notice
	// Games are in order of their rounds, byes among them.
	Games []Game
	// Force is nil unless the game has one for each player, and theirs is recorded.
	Force *Force
	// Lists are their own army list and their latest opponents', once revealed.
	Lists []ArmyList
}

// Notice is one large answer, with a few words over it and some lines under it.
type Notice struct {
	Over, Headline string
	Lines          []string
}

func notice(over, headline string, lines ...string) Notice {
	return Notice{Over: over, Headline: headline, Lines: lines}
}

func playerOf(s *desk.Snapshot, id PlayerID, standings Standings, ratings roundRatings) (Player, bool) {
	p := s.Player(id)
	if p == nil {
		return Player{}, false
	}
	page := Player{Entrant: entrant(s.Event, p), Rank: rankNotice(rankingOf(s), standings.Rows, id)}
	page.Force, page.Lists = forceOf(s.Event, id), revealedLists(s.Event, id)
	page.Rank.Over = "Your rank"
	page.Rank.Lines = append(page.Rank.Lines, adjustments(s.Event, id)...)
	for _, played := range desk.GamesOf(s.Event, id) {
		game := gameOf(s, played)
		game.Table.rate(ratings(game.Round))
		page.Games = append(page.Games, game)
	}
	page.Rank.Lines = append(page.Rank.Lines, uncountedBye(s, page.Games)...)
	page.Next = nextNotice(s.Event, p.Status, page.Games)
	if out := outOfCut(s.Event, id); out.Headline != "" {
		page.Next = out
	}
	page.addTeam(s, standings)
	return page, true
}

func nextNotice(e *scoring.Event, status scoring.Status, games []Game) Notice {
	latest := len(e.Rounds)
	round := formats.RoundName(e, latest)
	i := slices.IndexFunc(games, func(g Game) bool { return g.Round == latest })
	leftOut := latest > 0 && i < 0
	switch {
	case i >= 0 && games[i].Table.IsBye():
		return notice(round, "You have a bye", "There is no game for you to play this round.")
	case i >= 0 && games[i].Recap == nil:
		return tableNotice(games[i], e.Game.Profile().HostWord)
	case status == scoring.Absent:
		return notice("Your table", "Not checked in", "See the organiser to be paired.")
	case status == scoring.Dropped:
		return notice("Your table", "No more games", "You have left the event. Your results stand.")
	case leftOut && status == scoring.Ringer:
		return notice(round, "Not needed this round", "The ringer plays only to fill a table.")
	case leftOut:
		return notice(round, "No table", "You are not in this round. See the organiser.")
	case formats.ToPair(e) == 0:
		return notice("Your table", "All your games are played")
	}
	next := formats.RoundName(e, latest+1)
	return notice(next, "Not paired yet", "Your table will show here once the round is published.")
}

func tableNotice(g Game, hostWord string) Notice {
	n := notice(Dotted(RoundName(g.Round, g.Scenario.Stage), g.Scenario.Name), fmt.Sprintf("Table %d", g.Table.Number))
	against := besides(g.Table.RatedNames(), g.Seat)
	if len(against) == 1 {
		if faction := g.Table.Seats[1-g.Seat].Faction; faction != "" {
			other := g.Table.Seats[1-g.Seat]
			against[0] = other.Name + " (" + Dotted(faction, other.Rating) + ")"
		}
	}
	if len(against) > 0 {
		n.Lines = append(n.Lines, "Against "+say.List(against))
	}
	if g.Table.Gap != "" {
		n.Lines = append(n.Lines, Dotted("Your rating is "+g.Table.Seats[g.Seat].Rating, "gap at the table "+g.Table.Gap))
	}
	if g.Table.Host != "" {
		n.Lines = append(n.Lines, hostWord+": "+g.Table.Host)
	}
	return n
}

func rankNotice(ranking Ranking, rows []Standing, id PlayerID) Notice {
	if ranking != Shown {
		return ranking.Excuse()
	}
	i := slices.IndexFunc(rows, func(st Standing) bool { return st.ID == id })
	if i < 0 {
		return Notice{Headline: "Not ranked"}
	}
	mine := rows[i]
	n := Notice{Headline: fmt.Sprintf("%s of %d · %s TP", say.Ordinal(mine.Rank), len(rows), mine.TP)}
	if i > 0 {
		n.Lines = append(n.Lines, rows[i-1].WhyAhead)
	}
	if mine.WhyAhead != "" {
		n.Lines = append(n.Lines, mine.WhyAhead)
	}
	if mine.Caveats != "" {
		n.Lines = append(n.Lines, "Note: "+mine.Caveats+".")
	}
	return n
}

func adjustments(e *scoring.Event, id PlayerID) (lines []string) {
	for _, a := range e.AllAdjustments() {
		if a.Player != id {
			continue
		}
		kind := "Bonus"
		if a.Points < 0 {
			kind = "Penalty"
		}
		lines = append(lines, fmt.Sprintf("%s of %d TP: %s", kind, max(a.Points, -a.Points), a.Reason))
	}
	return lines
}

// uncountedBye says why a player's games add up to more than their standing does.
func uncountedBye(s *desk.Snapshot, games []Game) []string {
	counted := len(formats.Begun(s.Event).Rounds)
	waits := func(g Game) bool { return g.Round > counted && g.Recap != nil }
	if rankingOf(s) != Shown || !slices.ContainsFunc(games, waits) {
		return nil
	}
	return []string{fmt.Sprintf("Your bye counts once round %d has its first result.", counted+1)}
}
