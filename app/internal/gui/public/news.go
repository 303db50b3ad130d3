package public

import (
	"fmt"
	"slices"

	"muster/app/internal/gui/screen"
	"muster/scoring"
)

const hiddenWords = "The standings are hidden until the awards."

// seatNews says where a player is to go next. It reads published rounds alone.
func seatNews(s *screen.Snapshot, p *scoring.Player) news {
	latest := len(s.Rounds)
	var table *scoring.Table
	var seat int
	if latest > 0 {
		table, seat = s.Rounds[latest-1].TableOf(p.ID)
	}
	round, next := fmt.Sprintf("Round %d", latest), fmt.Sprintf("Round %d", latest+1)
	switch {
	case table != nil && table.IsBye():
		return news{round, "You have a bye", []string{"There is no game for you to play this round."}}
	case table != nil && table.Result == nil:
		return tableNews(s.Event, *table, seat)
	case p.Status == scoring.Absent:
		return news{"Your table", "Not checked in", []string{"See the organiser to be paired."}}
	case p.Status == scoring.Dropped:
		return news{"Your table", "No more games", []string{"You have left the event. Your results stand."}}
	case table == nil && latest > 0 && p.Status == scoring.Ringer:
		return news{round, "Not needed this round", []string{"The ringer plays only to fill a table."}}
	case table == nil && latest > 0:
		return news{round, "No table", []string{"You are not in this round. See the organiser."}}
	case latest == len(s.Settings.Schedule):
		return news{"Your table", "All your games are played", nil}
	}
	return news{next, "Not paired yet", []string{"Your table will show here once the round is published."}}
}

func tableNews(e *scoring.Event, table scoring.Table, seat int) news {
	round := len(e.Rounds)
	n := news{over: dotted(fmt.Sprintf("Round %d", round), e.Rules(round).Scenario.Name), headline: fmt.Sprintf("Table %d", table.Number)}
	var against []string
	for _, id := range others(table, seat) {
		opponent := e.Player(id)
		name := opponent.Name
		if opponent.Faction != "" && len(table.Players) == 2 {
			name += " (" + opponent.Faction + ")"
		}
		against = append(against, name)
	}
	if len(against) > 0 {
		n.lines = append(n.lines, "Against "+scoring.List(against))
	}
	if table.Host != "" {
		n.lines = append(n.lines, e.Game.Profile().HostWord+": "+table.Host)
	}
	return n
}

// rankNews gives a player's rank, what parts them from each neighbour, and their bonuses and penalties.
func rankNews(s *screen.Snapshot, p *scoring.Player) news {
	n, all := news{over: "Your rank"}, s.Latest()
	i := slices.IndexFunc(all, func(st scoring.Standing) bool { return st.Player.ID == p.ID })
	switch {
	case s.StandingsHidden():
		n.headline, n.lines = "Kept secret", []string{hiddenWords}
	case s.Scored() == 0:
		n.headline, n.lines = "No ranks yet", []string{"They start with the first result."}
	case i < 0:
		n.headline = "Not ranked"
	default:
		mine := all[i]
		n.headline = fmt.Sprintf("%s of %d · %s TP", scoring.Ordinal(mine.Rank), len(all), mine.TP)
		if i > 0 {
			n.lines = append(n.lines, s.WhyAhead(all[i-1], mine))
		}
		if i+1 < len(all) {
			n.lines = append(n.lines, s.WhyAhead(mine, all[i+1]))
		}
		if marks := caveats(mine); marks != "" {
			n.lines = append(n.lines, "Note: "+marks+".")
		}
	}
	for _, a := range s.Adjustments {
		if a.Player != p.ID {
			continue
		}
		kind := "Bonus"
		if a.Points < 0 {
			kind = "Penalty"
		}
		n.lines = append(n.lines, fmt.Sprintf("%s of %d TP: %s", kind, max(a.Points, -a.Points), a.Reason))
	}
	return n
}

// caveats lists what qualifies a line of the standings.
func caveats(st scoring.Standing) string {
	var words []string
	if st.Player.Disqualified {
		words = append(words, "disqualified")
	} else if st.Player.Status == scoring.Dropped {
		words = append(words, "dropped")
	}
	if st.Provisional {
		words = append(words, "a provisional result")
	}
	if st.ByHand {
		words = append(words, "a score set by hand")
	}
	return scoring.List(words)
}
