package desk

import (
	"slices"
	"strings"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/matchday"
	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

// WideGap is the warning of a game between players who are far apart in the standings.
const WideGap say.Kind = "wide gap"

// Checks gives what the organiser should know before publishing: what may yet change the standings that the draft
// was made from, and its wide gaps. Unlike its warnings they are not published with the round.
func (d Draft) Checks(open []Query) []say.Message {
	if d.Amends() {
		return d.newGaps()
	}
	var checks []say.Message
	for _, q := range open {
		checks = append(checks, say.New(OpenQuery, say.Subject{}, "%s has an open query about %s: %s", q.Player,
			tableName(q.Round, q.Table), q.Words))
	}
	// The fixtures of a round robin do not follow from the standings.
	if formats.Of(d.event).Plan(d.event, d.Number).Stage == format.RoundRobinStage {
		return append(checks, d.provisional()...)
	}
	return slices.Concat(checks, d.provisional(), d.missingFigures(), d.wideGaps(d.Tables))
}

func (d Draft) provisional() (checks []say.Message) {
	for _, round := range d.event.Rounds {
		for _, t := range round.Tables {
			if t.Result != nil && t.Result.Slip.Provisional {
				checks = append(checks, say.New(ProvisionalResult, aboutPlayers(t.Players...),
					"The result of %s is provisional: %s.", tableName(round.Number, t.Number),
					strings.Join(d.event.Names(t.Players), " v ")))
			}
		}
	}
	return checks
}

// missingFigures names the games whose missing kills could change the order that the draft was made from.
func (d Draft) missingFigures() (checks []say.Message) {
	e, unsure := d.event, map[scoring.PlayerID]bool{}
	if teams.On(e) {
		marks := matchday.Unsettled(e, d.Number-1, teams.PairingOrder(e, d.Number-1))
		for id, team := range e.Membership() {
			unsure[id] = marks[team] != "" && slices.Contains(teams.Order(e), scoring.TeamKills)
		}
	} else {
		for _, s := range e.PairingOrder(d.Number - 1) {
			unsure[s.Player.ID] = s.Missing != ""
		}
	}
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			if t.Result.AwaitsKills() && slices.ContainsFunc(t.Players, func(id scoring.PlayerID) bool { return unsure[id] }) {
				checks = append(checks, say.New(MissingKills, aboutPlayers(t.Players...),
					"The %s of %s are missing, and could change the order: %s.", e.Game.Profile().Say("kills"),
					tableName(round.Number, t.Number), strings.Join(e.Names(t.Players), " v ")))
			}
		}
	}
	return checks
}

// placed is where a player, or their team, stands.
type placed struct {
	name   string
	rank   int
	points string
}

// places gives where each player stands before the draft, and the size of the field.
func (d Draft) places() (map[scoring.PlayerID]placed, int) {
	e, places := d.event, map[scoring.PlayerID]placed{}
	if !teams.On(e) {
		for _, s := range orderFor(e, d.Number) {
			places[s.Player.ID] = placed{s.Player.Name, s.Rank, s.TP.String()}
		}
		return places, len(places)
	}
	table := teams.PairingOrder(e, d.Number-1)
	for _, s := range table {
		for _, id := range s.Players {
			places[id] = placed{s.Name, s.Rank, s.Figure(teams.Order(e)[0])}
		}
	}
	return places, len(table)
}

// newGaps warns of the wide gaps that a change to a published round makes, at tables that are still to play.
func (d Draft) newGaps() []say.Message {
	var changed []scoring.Table
	for _, i := range onlyIn(d.Tables, d.event.Rounds[d.Number-1].Tables) {
		if d.Tables[i].Result == nil {
			changed = append(changed, d.Tables[i])
		}
	}
	return d.wideGaps(changed)
}

// wideGaps warns of sides on different points who are a quarter of the field apart, taken as 6 to 24 places.
// What the format or a grudge fixes is meant to be so.
func (d Draft) wideGaps(tables []scoring.Table) (checks []say.Message) {
	places, field := d.places()
	plan, seen := formats.Of(d.event).Plan(d.event, d.Number), map[int]bool{}
	fixed, teamOf := map[int64]bool{}, d.event.Membership()
	for _, meeting := range plan.Fixed {
		fixed[int64(meeting.Sides[0])], fixed[int64(meeting.Sides[1])] = true, true
	}
	for _, t := range tables {
		ranked := slices.DeleteFunc(slices.Clone(t.Players), func(id scoring.PlayerID) bool { return places[id].rank == 0 })
		if len(ranked) < 2 || d.hasGrudge(ranked) {
			continue
		}
		slices.SortFunc(ranked, func(a, b scoring.PlayerID) int { return places[a].rank - places[b].rank })
		high, low, side := places[ranked[0]], places[ranked[len(ranked)-1]], int64(ranked[0])
		if teams.On(d.event) {
			side = int64(teamOf[ranked[0]])
		}
		wide := min(max(field/4, 6), 24) + 2*(len(ranked)-2)
		if !fixed[side] && !seen[high.rank] && high.points != low.points && low.rank-high.rank >= wide {
			seen[high.rank] = true
			checks = append(checks, say.New(WideGap, aboutPlayers(ranked...),
				"Table %d has a wide gap: %s (%s, on %s) against %s (%s, on %s).", t.Number,
				high.name, say.Ordinal(high.rank), high.points, low.name, say.Ordinal(low.rank), low.points))
		}
	}
	return checks
}

// hasGrudge reports whether two of some players have a grudge in the draft's round.
func (d Draft) hasGrudge(players []scoring.PlayerID) bool {
	for _, r := range d.event.Requests {
		if r.Round == d.Number && slices.Contains(players, r.Players[0]) && slices.Contains(players, r.Players[1]) {
			return true
		}
	}
	return false
}

// unasked leaves out the warnings of a club or a faction in a grudge, whose players asked for each other.
func (d Draft) unasked(warnings []say.Message) []say.Message {
	return slices.DeleteFunc(warnings, func(w say.Message) bool {
		players := convert[scoring.PlayerID](w.About.Players)
		if w.Kind == pairing.FactionAgain && len(players) == 1 {
			t, _ := d.TableOf(players[0])
			return t != nil && len(t.Players) == 2 && d.hasGrudge(t.Players)
		}
		return w.Kind == pairing.Clubmates && d.hasGrudge(players)
	})
}

var tags = map[say.Kind]string{
	pairing.Rematch: "rematch", pairing.NeverPair: "never-pair", pairing.Clubmates: "clubmates",
	pairing.FactionAgain: "faction again", pairing.ShortAgain: "short table again", pairing.UnfairBye: "second bye",
	pairing.ExtraBye: "extra bye", pairing.BadTable: "bad table", pairing.NeedsTable: "needs another table",
	pairing.TableAgain: "same table", pairing.FixedBroken: "fixed pair broken", pairing.Unsound: "unsound",
	GrudgeLapsed: "grudge lapsed", EmptySeat: "empty seat", WideGap: "wide gap", ProvisionalResult: "provisional",
	MissingKills: "kills missing",
}

// Tags gives a word or two for each sort of warning about a table, the draft's own and then those among some checks.
func (d Draft) Tags(t scoring.Table, checks []say.Message) (words []string) {
	d.flags = slices.Concat(d.flags, checks)
	for _, flag := range d.FlagsOf(t) {
		if tag := tags[flag.Kind]; tag != "" && !slices.Contains(words, tag) {
			words = append(words, tag)
		}
	}
	return words
}

var causeTags = map[say.Kind]string{
	pairing.Rematch: "avoids a rematch", pairing.LaterRematch: "avoids a rematch", pairing.Clubmates: "parts clubmates",
	pairing.NeverPair: "avoids a never-pair", pairing.FactionAgain: "avoids a faction", pairing.OddField: "ringer",
	pairing.Displaced: "moved for others", pairing.CloserPoints: "closer points", pairing.Mended: "mended",
}

// CauseTag says in a word or two why a table is not plain neighbours, where that can be done.
func (d Draft) CauseTag(t scoring.Table) string {
	switch {
	case d.hasGrudge(t.Players):
		return "grudge"
	case t.Reason == byOrganiser:
		return "by hand"
	}
	return causeTags[d.Cause(t).Kind]
}
