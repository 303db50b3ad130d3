package desk

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/app/internal/library"
	"muster/app/internal/settings"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

// teamDay starts an event in which each player is in the team of their first letter, and a bye is worth 15 TP.
func teamDay(t testing.TB, size int, names string, set ...string) *day {
	path := eventPath(t)
	set = append(set, fmt.Sprint("teams.size=", size))
	sure(muster.Create(path, Setup{Scenarios: []string{"push"}, Seed: new(int64(7)), Set: sure(settings.Parse(set...))}))
	d := openDay(t, path)
	d.do(action(func(e *scoring.Event) (string, error) {
		e.Settings.Unplayed.WalkoverTP = scoring.Fixed(15)
		for name := range strings.FieldsSeq(names) {
			sure(AddToTeam(scoring.Details{Name: name}, name[:1]).edit(e))
		}
		return "Added the teams", nil
	}))
	return d
}

func tpSlip(round, table, a, b int) Action {
	return slips(fmt.Sprintf(`{"round":%d,"table":%d,"by_hand":"test","vp":[%d,%d],"tp":[%d,%d],"kills":[0,0]}`,
		round, table, a, b, a, b), "test")
}

func (d *day) team(name string) scoring.TeamID { return teams.Named(d.now().Event, name).ID }

func (d *day) match() teams.Match { return teams.Matches(d.now().Event, 1)[0] }

func (d *day) seatings() (lines []string) {
	for _, t := range d.latest().Tables {
		lines = append(lines, Seating(d.now().Event, t))
	}
	return lines
}

func (d *day) matchups(text string) Action {
	var games [][]scoring.PlayerID
	for game := range strings.SplitSeq(text, ",") {
		games = append(games, sure(Finder(d.now().Event)(strings.Fields(game)...)))
	}
	return SetMatchups(len(d.now().Rounds), games)
}

func TestTeamsNilNilIsAPlayedDraw(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2")
	d.byHand("A1 B1, A2 B2")
	d.do(tpSlip(1, 1, 0, 0))
	d.equal(d.match().Verdict(), "1 game to come")
	d.do(tpSlip(1, 2, 0, 0))
	m := d.match()
	d.equal([]any{m.Score(), m.Verdict(), m.Sides[0].MatchPoints}, []any{"0–0", "Drawn", 1})
}

func TestTeamsCapIsAppliedOnceAndToEachSideAlone(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2", "teams.cap=[15,25]", "teams.win_bonus=1")
	d.byHand("A1 B1, B2 A2")
	d.do(tpSlip(1, 1, 20, 0))
	d.equal([]string{d.match().Sum(0), d.match().Sum(1)}, []string{"20 TP", "0 TP"})
	d.do(tpSlip(1, 2, 12, 8))
	d.equal(d.match().Sum(0), "20 + 8 = 28 TP, capped at 25, + 1 for the win = 26")
	d.equal(d.match().Sum(1), "0 + 12 = 12 TP, raised to 15")
	d.do(AdjustTeam(d.team("A"), 1, -5, "late"))
	d.equal(d.match().Sum(0), "20 + 8 − 5 (late) = 23 TP, + 1 for the win = 24")
	d.equal(d.match().Sum(1), "0 + 12 = 12 TP, raised to 15")
	moves := sure(d.Preview(tpSlip(1, 1, 0, 20)))
	d.equal(moves[0].Name, "B (team, 0 to 2 match points)")
}

func TestTeamsMatchupsBringInAReserveAndLeaveResults(t *testing.T) {
	d := teamDay(t, 3, "A1 A2 A3 A4 B1 B2 B3 C1 C2 C3")
	d.byHand("A1 B1, A2 B2, A3 B3, C1, C2, C3")
	d.do(tpSlip(1, 1, 12, 8))
	d.refuses(d.matchups("A1 B2"), "has a result")
	d.refuses(d.matchups("A2 C1"), "opposite sides")
	d.do(d.matchups("A2 B3"))
	d.equal(d.seatings()[:3], []string{"Table 1: A1 v B1", "Table 2: A2 v B3", "Table 3: A3 v B2"})
	d.do(d.matchups("A4 B2"))
	d.equal(d.seatings()[:3], []string{"Table 1: A1 v B1", "Table 2: A2 v B3", "Table 3: A4 v B2"})
	d.do(Drop(d.id("B3")))
	d.equal(OutOfStep(d.now().Event), "B3 has left")
	d.do(PublishFrom(Repair))
	d.equal(d.seatings()[:3], []string{"Table 1: A1 v B1", "Table 3: A4 v B2", "Bye: A2"})
	d.do(AddPlayer(scoring.Details{Name: "Ringer"}, true))
	d.do(PublishFrom(Repair))
	d.equal(d.seatings()[1], "Table 2: A2 v Ringer")
	d.refuses(SetTeam(d.id("A1"), d.team("B")), "cannot change teams")
}

func TestTeamsDraftSwapsLocksAndSurvivesClosing(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2 C1 C2 D1 D2 E1 E2")
	draft := sure(Pair(d.now().Event))
	first, bye := draft.Matches()[0], draft.Matches()[2].Sides[0]
	draft = sure(draft.SwapTeams(first.Sides[0].ID, bye.ID))
	d.equal(draft.Matches()[0].Title(), bye.Name+" v "+first.Sides[1].Name)
	a, b := draft.Tables[0].Players, draft.Tables[1].Players
	d.fails(errOf(draft.SwapPlayers(a[0], b[1])), "only with a team-mate")
	draft = sure(draft.SwapPlayers(a[0], b[0]))
	draft = sure(draft.Lock(draft.Tables[1], true).PairRest())
	d.equal(draft.Tables[0].Players, []scoring.PlayerID{b[0], a[1]})
	d.ok(d.KeepDrafting(d.now().Event, Drafting{Draft: &draft}))
	d.restart()
	d.do(Publish(*sure(d.ResumeDrafting(d.now().Event)).Draft))
	d.equal(d.match().Title(), draft.Matches()[0].Title())
	d.do(Withdraw())
	d.equal(len(d.now().Matches), 0)
}

// modelLine is a team's figures, worked out from the slips and the players' names alone.
type modelLine struct{ MatchPoints, Points, TP, SOS int }

// modelTable is for a margin of 2, a cap of 12 to 30 and a bonus of 1.
func modelTable(e *scoring.Event) map[string]modelLine {
	table, met := map[string]modelLine{}, map[string][]string{}
	for _, m := range e.Matches {
		names := [2]string{e.Team(m.Teams[0]).Name}
		if m.Teams[1] != 0 {
			names[1] = e.Team(m.Teams[1]).Name
		}
		sums, done := modelSums(e, e.Rounds[m.Round-1], names)
		for i, name := range names {
			line, worth := table[name], sums[i]
			lead := sums[i] - sums[1-i]
			if done {
				worth, met[name] = min(max(worth, 12), 30), append(met[name], names[1-i])
				if lead > 2 || names[1] == "" {
					line.MatchPoints, worth = line.MatchPoints+2, worth+1
				} else if lead >= -2 {
					line.MatchPoints++
				}
			}
			table[name] = modelLine{line.MatchPoints, line.Points + worth, line.TP + sums[i], 0}
		}
	}
	delete(table, "")
	for name, line := range table {
		for _, other := range met[name] {
			line.SOS += table[other].MatchPoints
		}
		table[name] = line
	}
	return table
}

func modelSums(e *scoring.Event, round scoring.Round, names [2]string) (sums [2]int, done bool) {
	done = true
	for _, t := range round.Tables {
		players := e.Names(t.Players)
		seat := slices.IndexFunc(players, func(name string) bool { return slices.Contains(names[:], name[:1]) })
		if seat < 0 {
			continue
		}
		side := slices.Index(names[:], players[seat][:1])
		switch {
		case t.IsBye():
			sums[side] += 15
		case t.Result == nil:
			done = false
		default:
			sums[side] += t.Result.Slip.TP[seat]
			sums[1-side] += t.Result.Slip.TP[1-seat]
		}
	}
	return sums, done
}

func (d *day) agreesWithTeamModel() {
	e := d.now().Event
	model, table := modelTable(e), formats.TeamStandings(e, len(e.Rounds))
	for _, s := range table {
		d.equal(modelLine{s.MatchPoints, int(s.Points / scoring.Point), int(s.TP / scoring.Point), s.SOSSum}, model[s.Name])
	}
	d.equal(slices.IsSortedFunc(table, func(a, b teams.Standing) int {
		return cmp.Or(model[b.Name].MatchPoints-model[a.Name].MatchPoints, model[b.Name].Points-model[a.Name].Points)
	}), true)
}

// fullySeated holds the latest round to seating as many of each team as it can, and nobody who has left.
func (d *day) fullySeated() {
	e := d.now().Event
	done, in := played(e, len(e.Rounds)), seated(d.latest())
	for _, squad := range teams.Squads(e) {
		could := countFunc(squad.Players, func(id scoring.PlayerID) bool { return done[id] || CanPlay(e.Player(id)) })
		are := countFunc(squad.Players, func(id scoring.PlayerID) bool { return in[id] })
		ringers := countFunc(e.Players, func(p scoring.Player) bool { return p.Spare && done[p.ID] })
		if want := min(could, e.Settings.Teams.Size); are > want || are < want-ringers {
			d.Fatalf("%s have %d seated, want %d: %v", squad.Name, are, want, d.seatings())
		}
	}
	d.equal(OutOfStep(e), "")
}

func (d *day) randomTeamStep(random *rand.Rand, step int) {
	e := d.now().Event
	round := e.Rounds[random.IntN(len(e.Rounds))]
	table := round.Tables[random.IntN(len(round.Tables))]
	switch random.IntN(8) {
	case 0:
		d.do(Drop(e.Players[random.IntN(len(e.Players))].ID))
	case 1:
		team := string(rune('A' + random.IntN(8)))
		d.do(AddToTeam(scoring.Details{Name: fmt.Sprint(team, "x", step)}, team))
	case 2:
		if !table.IsBye() {
			d.do(tpSlip(round.Number, table.Number, random.IntN(21), random.IntN(21)))
		}
	case 3:
		if _, err := d.Do(DropTeam(e.Teams[random.IntN(len(e.Teams))].ID)); err == nil && random.IntN(2) == 0 {
			if d.do(PublishFrom(Repair)) != "" {
				sure(d.Undo())
			}
			sure(d.Undo())
			d.equal(modelTable(d.now().Event), modelTable(e))
		}
	case 4, 5:
		d.do(PublishFrom(Repair))
		d.fullySeated()
	default:
		d.nextTeamRound(random)
	}
}

func (d *day) nextTeamRound(random *rand.Rand) {
	_, out := new(d.latest()).Progress()
	for _, table := range out {
		d.do(tpSlip(d.latest().Number, table, random.IntN(21), random.IntN(21)))
	}
	if e := d.now().Event; formats.ToPair(e) > 0 {
		d.do(PairNext())
		d.fullySeated()
	}
}

func TestTeamsRandomEventsAgreeWithAModel(t *testing.T) {
	for seed := range 8 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random, size, names := seeded(seed), 2+seed%3, ""
			for team := range 7 + seed%2 {
				for i := range size - 1 + random.IntN(3) {
					names += fmt.Sprintf("%c%d ", 'A'+team, i)
				}
			}
			d := teamDay(t, size, names, "teams.draw_margin=2", "teams.cap=[12,30]", "teams.win_bonus=1")
			if seed%4 == 3 {
				d.do(Set(sure(settings.Parse("format=round-robin")), library.Pack{}))
			}
			if seed%2 == 0 {
				d.do(AddPlayer(scoring.Details{Name: "Ringer"}, true))
			}
			d.do(PairNext())
			for step := range 25 {
				d.randomTeamStep(random, step)
				d.agreesWithTeamModel()
			}
		})
	}
}

// BenchmarkPairTeams drafts round 5 for 2,048 people, alone and in teams of 8.
func BenchmarkPairTeams(b *testing.B) {
	for _, size := range []int{0, 8} {
		setup := Setup{Seed: new(int64(1)), TeamSize: &size}
		e := sure(muster.Simulate(eventPath(b), Simulation{Setup: setup, Players: 2048, Played: 4}))
		b.Run(fmt.Sprint("size ", size), func(b *testing.B) {
			for b.Loop() {
				sure(Pair(e))
			}
		})
	}
}

func TestTeamsAReserveIsSeatedOnlyWhenTheTeamIsShort(t *testing.T) {
	for _, reserve := range []string{"A1", "A2", "A3"} {
		d := teamDay(t, 2, "A1 A2 A3 B1 B2")
		id := sure(Finder(d.now().Event)(reserve))[0]
		seated := func() bool {
			draft := sure(Pair(d.now().Event))
			table, _ := draft.TableOf(id)
			return table != nil
		}
		d.do(SetReserve(id, true))
		d.equal(seated(), false)
		d.do(Drop(id%3 + 1))
		d.equal(seated(), true)
	}
}

func TestTeamsADraftSeatsWhoeverArrivesWhileItIsOpen(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1")
	draft := sure(Pair(d.now().Event))
	d.equal(draft.Warnings, []string{"B have 1 empty seat."})
	d.do(AddToTeam(scoring.Details{Name: "B2"}, "B"))
	draft = sure(draft.Rebased(d.now().Event))
	d.equal(len(draft.Warnings), 0)
	d.do(Publish(draft))
	d.equal(d.match().Tables(), []int{1, 2})
}

func TestTeamsTheWoodenSpoonSkipsWhoeverMostlySatOut(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 A3 B1 B2")
	for round, games := range []string{"A1 B1, A3 B2", "A1 B1, A2 B2", "A1 B1, A2 B2"} {
		d.byHand(games)
		d.do(tpSlip(round+1, 1, 12, 8))
		d.do(tpSlip(round+1, 2, 5, 15))
	}
	awards := formats.Awards(d.now().Event)
	spoon := awards[len(awards)-1]
	d.equal([]string{spoon.Title, spoon.Winner.Name}, []string{"Wooden spoon", "A2"})
}

func TestTeamsFeesAreMarkedTogether(t *testing.T) {
	d := teamDay(t, 2, "A1 A2 B1 B2")
	d.do(SetTeamPaid(d.team("B")))
	d.equal(OwingIn(d.now().Event).Fee, map[scoring.PlayerID]bool{1: true, 2: true})
}
