package gui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

// teamEvent opens an event of invented teams with some rounds played.
func (o *organiser) teamEvent(size, players, rounds, played int) {
	path := filepath.Join(o.TempDir(), "Team Cup.muster")
	setup := desk.Setup{Name: "Team Cup", Rounds: &rounds, Seed: new(int64(7)), TeamSize: &size}
	_, err := muster.Simulate(path, desk.Simulation{Setup: setup, Players: players, Played: played})
	o.Must(err)
	o.shell.open(path, false)
}

func (o *organiser) matches() []teams.Match { return teams.Matches(o.now().Event, len(o.now().Rounds)) }

func (o *organiser) squad(id scoring.TeamID) teams.Squad {
	all := teams.Squads(o.now().Event)
	return all[slices.IndexFunc(all, func(s teams.Squad) bool { return s.ID == id })]
}

func lineUp(m teams.Match) (games [][2]scoring.PlayerID) {
	for _, g := range m.Games {
		games = append(games, g.Players)
	}
	return games
}

func (o *organiser) typeSlips(tables []int) {
	for _, table := range tables {
		keys := fiveRounds[len(o.now().Rounds)-1][table%6].keys
		o.Type("%d\n%s\t%d\t%d\n", table, keys, 405+85*table, 1700-95*table)
	}
}

func TestTeamEventFromStartToAwards(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(2, 8, 2, 0)
	o.Menu("Event")
	o.Tap("Teams")
	o.Tap("Bolt Action")
	same(t, "the bonus before Apply", o.now().Settings.Teams.WinBonus, 0)
	o.Tap("Apply")
	same(t, "the bonus", o.now().Settings.Teams.WinBonus, 1)

	o.Menu("Players")
	o.Tap("Teams")
	o.Tap("Add a team…")
	o.Type("Quince\n")
	o.Sees("5 teams of 2 · 1 short of players", "2 short")
	o.Type("\nUna Uxley\nVic Vane\n")
	o.Tap("Make captain")
	quince := *teams.Named(o.now().Event, "Quince")
	same(t, "the squad", o.now().Names(o.squad(quince.ID).Players), []string{"Una Uxley", "Vic Vane"})
	same(t, "the captain", quince.Captain, o.player("Una Uxley").ID)

	o.Tap("Check-in")
	o.Tap("Start check-in")
	o.Type("quince\n\n")
	same(t, "those present after a second Enter", o.squad(quince.ID).Present, 0)
	o.Type("quince\ny")
	o.Sees("Quince are checked in: Una Uxley and Vic Vane")
	for _, team := range o.now().Teams[:4] {
		o.Type("%s\n", o.now().Player(team.Captain).Name)
		o.Tap("Check in all of " + team.Name)
	}
	o.Sees("Nobody is missing")

	o.Menu("Next step")
	o.Sees("Draft of round 1", "1-2", "3-4", "bye")
	o.Menu("Next step")
	first := o.matches()[0]
	o.typeSlips([]int{1})
	o.Sees(o.matches()[0].Score() + " · 1 game to come")
	o.typeSlips([]int{2, 3, 4})
	o.Type("%s", first.Sides[0].Name)
	o.Sees(first.Title(), o.matches()[0].Verdict(), o.matches()[0].Sum(0), o.matches()[0].Sum(1))
	o.Type("\x1b")

	o.pair()
	o.typeSlips([]int{1, 2, 3, 4})
	o.Menu("Players")
	o.Tap("Teams")
	o.Type("quince")
	o.Tap("Bonus or penalty…")
	o.Type("-3\tLate lists\n")
	o.Sees("-3 overall: Late lists")

	table := formats.TeamStandings(o.now().Event, 2)
	o.Menu("Standings")
	o.Sees("1 "+table[0].Name, "5 "+table[4].Name, "Round 2", o.now().Latest()[0].Player.Name)
	o.chooseRow("Quince")
	o.Sees("Una Uxley and Vic Vane", "Late lists")
	o.Tap("Awards")
	o.Sees(table[0].Name+" 1st", "2nd team "+table[1].Name, formats.Awards(o.now().Event)[0].Title)
}

func TestMatchUpsByKey(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(3, 8, 3, 0)
	o.pair()
	was := o.matches()[0]
	a, b := o.squad(was.Sides[0].ID).Players, o.squad(was.Sides[1].ID).Players
	open := func() { o.Type("%s\n", was.Sides[1].Name) }

	for keys, says := range map[string]string{
		"12a\n": "needs a player of the other team", "1z2b\n": "Nobody has the key Z", "1a1b\n": "named already",
		"1a2\n": "only one of its players", "21221\n": "Press Backspace",
	} {
		open()
		o.Type("%s", keys)
		o.Sees(says)
		o.Type("\x1b")
		same(t, "the line-up after "+keys, lineUp(o.matches()[0]), lineUp(was))
	}

	open()
	o.Type("4cz\b1b\ba2d\n")
	want := [][2]scoring.PlayerID{{a[3], b[2]}, {a[0], b[0]}, {a[1], b[3]}}
	same(t, "the line-up", lineUp(o.matches()[0]), want)
	same(t, "the tables", o.matches()[0].Tables(), []int{1, 2, 3})

	// A game with a result stays, and one reserve comes in without the rest being typed.
	o.typeSlips([]int{1})
	open()
	o.Type("4")
	o.Sees("has a result")
	o.Type("\b")
	o.Press(fyne.KeyDown)
	o.Type("3d\n")
	want[2][0] = a[2]
	same(t, "the line-up with the reserve", lineUp(o.matches()[0]), want)
	o.Shortcut(&fyne.ShortcutUndo{})
	same(t, "the last game after undo", lineUp(o.matches()[0])[2], [2]scoring.PlayerID{a[1], b[3]})
}

func TestTeamsAreSwappedAndRepaired(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(2, 10, 3, 0)
	d, err := desk.Pair(o.now().Event)
	o.Must(err)
	drawn := d.Matches()
	moved, rested := drawn[0].Sides[0], drawn[2].Sides[0]
	o.Menu("Next step")
	o.Type("s\n")
	o.Sees("Choose a second team")
	o.Type("%s\n", rested.Name)
	o.Menu("Next step")
	same(t, "the team with the bye", o.matches()[2].Sides[0].Name, moved.Name)

	o.Menu("Players")
	o.Tap("Teams")
	o.Type("%s", rested.Name)
	o.Tap("Drop the team…")
	o.Type("y")
	o.Menu("Rounds")
	o.Tap("Repair the round…")
	o.Menu("Next step")
	same(t, "the matches after the repair", len(o.matches()), 2)
	if o.matches()[0].SideOf(moved.ID) < 0 {
		t.Fatalf("the team with the bye did not step into %s", o.matches()[0].Title())
	}

	gone := o.matches()[1].Games[0].Players[0]
	o.Must(o.shell.hub.Do(desk.Drop(gone)))
	o.Tap("Repair the round…")
	o.Sees("1 empty seat")
	o.Menu("Next step")
	o.chooseRow("empty")
	same(t, "the tables left to the match", len(o.matches()[1].Tables()), 1)
}

func TestPlayersMoveBetweenTeams(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(2, 4, 3, 0)
	team := o.now().Teams[0]
	o.Must(o.shell.hub.Do(desk.AddPlayer(scoring.Details{Name: "Una Uxley"}, false)))
	o.Menu("Players")
	o.Sees("no team")
	o.Tap("Teams")
	o.Sees("1 player in no team", "Una Uxley")
	o.Tap("Move to a team…")
	o.Type("%s\n", team.Name)
	same(t, "her team", teams.Of(o.now().Event, o.player("Una Uxley").ID).ID, team.ID)
	o.Sees("1 reserve")
	o.SeesNo("no team")
	o.Type("%s", team.Name)
	o.Tap("Rename…")
	o.Shortcut(&fyne.ShortcutSelectAll{})
	o.Type("Quince\n")
	same(t, "the name", o.now().Team(team.ID).Name, "Quince")
	o.Tap("Make reserve")
	same(t, "the named reserves", len(teams.Reserves(o.now().Event)), 1)
	o.Tap("Make regular")
	same(t, "the named reserves", len(teams.Reserves(o.now().Event)), 0)
}

func TestTeamScreensFitASmallWindow(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(8, 34, 3, 1)
	for _, team := range o.now().Teams {
		o.Must(o.shell.hub.Do(desk.RenameTeam(team.ID, strings.Repeat("Wolfeschlegel", 4)+team.Name)))
	}
	room := fyne.NewSize(1024, 640-32)
	o.Window.Resize(room)
	fits := func(name string) {
		o.Visible()
		if need := o.shell.page.Content().MinSize(); need.Width > room.Width || need.Height > room.Height {
			t.Errorf("%s needs %v, and has %v", name, need, room)
		}
		if missed := o.missedByTab(); len(missed) > 0 {
			t.Errorf("on %s Tab never reaches %v", name, missed)
		}
	}
	o.everyScreen(fits)
	o.Menu("Players")
	o.Tap("Teams")
	fits("the teams")
	o.Menu("Next step")
	fits("the draft")
	o.Menu("Next step")
	fits("a blank slip")
}

// TestScreenshotsOfTeams plays through the manual's pictures of a team event.
func TestScreenshotsOfTeams(t *testing.T) {
	o := newOrganiser(t)
	shoot := func(name string, says ...string) {
		o.Sees(says...)
		if *screenshots != "" {
			o.Shoot(filepath.Join(*screenshots, name+".png"))
		}
	}
	o.teamEvent(4, 30, 5, 1)
	o.Menu("Next step")
	o.Menu("Next step")
	o.typeSlips([]int{1, 2, 3})
	o.Type("%s", o.matches()[0].Sides[0].Name)
	o.Type("\x1b")
	shoot("teams-round", fmt.Sprint(o.matches()[0].Score(), " · 1 game to come"))
	o.Type("%s\n2c4", o.matches()[1].Sides[0].Name)
	shoot("teams-match-ups", "given", "as it stands")
	kit.CloseDialogs(o.Window.Canvas())
}

func TestTeamsThatAreSetElsewhereGetTheirTabs(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	for _, size := range []int{0, 2, 0} {
		o.Must(o.shell.hub.Do(desk.Configure("Set the size", func(s *scoring.Settings) { s.Teams = teams.Usual(size) })))
		for _, title := range []string{"Event", "Players", "Standings"} {
			o.Menu(title)
			titles := guitest.Find[*kit.Tabs](o.User)[0].Titles
			same(t, fmt.Sprint("the tab of ", title, " with teams of ", size), slices.Contains(titles, "Teams"), size > 0)
		}
	}
}

func TestTeamsThatAreSetElsewhereCanBeSwappedInTheDraft(t *testing.T) {
	o := newOrganiser(t)
	o.simulated("", 4, 0)
	o.Must(o.shell.hub.Do(desk.Configure("Set the size", func(s *scoring.Settings) { s.Teams = teams.Usual(2) })))
	for _, name := range []string{"Oaks", "Elms"} {
		o.Must(o.shell.hub.Do(desk.AddToTeam(scoring.Details{Name: "Captain of " + name}, name)))
	}
	o.Menu("Next step")
	o.Sees("Swap teams…")
}

func TestTheTeamsTableStaysOnTheLeaderUntilATeamIsChosen(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(2, 8, 3, 2)
	o.Must(o.shell.hub.Do(desk.Configure("Ranked by points", func(s *scoring.Settings) {
		s.Teams.Order = []scoring.TeamKey{scoring.TeamPoints}
	})))
	o.Menu("Standings")
	grid := guitest.Find[*kit.Grid](o.User)[0]
	sink := func(row, points int) {
		o.Must(o.shell.hub.Do(desk.AdjustTeam(formats.TeamStandings(o.now().Event, 2)[row].ID, 0, points, "late")))
	}
	sink(0, -40)
	same(t, "the row, once the leader has fallen", grid.Chosen, 0)
	grid.Choose(1)
	sink(1, -90)
	same(t, "the row, once the chosen team has", grid.Chosen, 3)
}

func TestATeamWhoseOpponentHasLeftACutHasAWalkoverInTheDraft(t *testing.T) {
	o := newOrganiser(t)
	o.teamEvent(2, 8, 2, 2)
	o.Must(o.shell.hub.Do(desk.MakeCut(scoring.Cut{Top: 2})))
	o.Must(o.shell.hub.Do(desk.PairNext()))
	for _, id := range o.squad(o.matches()[0].Sides[1].ID).Players {
		o.Must(o.shell.hub.Do(desk.Drop(id)))
	}
	o.Menu("Rounds")
	o.Tap("Change seats…")
	o.Tap("Pair the rest again")
	o.Sees("– Pewter Lions 1 4 walkover", "Pewter Lions: walkover")
	o.SeesNo("bye")
}
