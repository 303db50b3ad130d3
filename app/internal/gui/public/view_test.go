package public

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

const hidden = "The standings are hidden until the awards."

var games = []scoring.Game{scoring.KingsOfWar(), mordheim.Game(), catacombs.Game(), ritual.Game()}

func aides(scoring.Game) slip.NewAide { return nil }

// laptop is the players' view of a demo event: three rounds played, and the fourth published.
type laptop struct {
	*guitest.User
	hub  *screen.Hub
	view *View
	left int
}

func newLaptop(t *testing.T, game scoring.Game) *laptop {
	l := &laptop{User: guitest.NewWindow(t)}
	l.hub = l.Demo(game)
	l.Must(l.hub.Do(desk.PairNext()))
	l.open()
	return l
}

func (l *laptop) open() {
	l.view = New(l.hub, aides, func() { l.left++ })
	l.Cleanup(l.view.Close)
	l.Show(l.hub, l.view)
}

// seated gives the first player at the first table of the latest round.
func (l *laptop) seated() (*scoring.Player, scoring.Table) {
	s := l.hub.Shown
	table := s.Rounds[len(s.Rounds)-1].Tables[0]
	return s.Player(table.Players[0]), table
}

func TestAPlayerFindsTheirTableRankAndGames(t *testing.T) {
	for _, game := range games {
		t.Run(game.Profile().ID, func(t *testing.T) {
			l := newLaptop(t, game)
			s := l.hub.Shown
			me, table := l.seated()
			l.Type("%s\n", me.Name)
			l.Sees(fmt.Sprintf("Table %d", table.Number))
			l.Sees(s.Names(table.Players)...)
			all := s.Latest()
			i := slices.IndexFunc(all, func(st scoring.Standing) bool { return st.Player.ID == me.ID })
			l.Sees(fmt.Sprintf("%s of %d · %s TP", scoring.Ordinal(i+1), len(all), all[i].TP), s.WhyAhead(all[i], all[i+1]))

			l.Press(fyne.KeyHome)
			first := desk.GamesOf(s.Event, me.ID)[0]
			verdict := first.Table.Result.Verdict(s.Names(first.Table.Players))
			l.Sees(verdict)
			l.Sees(first.Rules.Explain(first.Table.Result, first.Seat)...)
			for _, box := range first.Rules.Boxes(first.Table.Result.Slip, s.Names(first.Table.Players)) {
				own := box.Cells[min(first.Seat, len(box.Cells)-1)].Text
				if own != "" && (!game.Profile().Armies || box.Label == "Kills") {
					l.Sees(box.Label + ": " + own)
				}
			}
			l.Tap("What if…")
			l.Sees("Nothing here is saved", verdict)
			l.Type("1\n\x1b")
			l.hub.Refresh()
			if l.hub.Shown != s {
				t.Error("trying a game changed the event")
			}
		})
	}
}

func TestTypingOnAPlayersPageStartsTheNextSearch(t *testing.T) {
	l := newLaptop(t, games[0])
	first, second := l.hub.Shown.Players[0].Name, l.hub.Shown.Players[1].Name
	l.Type("%s\n%s\n", first, second)
	if got := l.view.finder.player.name.Text; got != second {
		t.Errorf("the page is that of %s, want %s", got, second)
	}
	l.Tap("Standings")
	l.Window.Canvas().Unfocus()
	l.Press(fyne.KeyA)
	l.Type("%s\n", first)
	l.Sees(first, "YOUR RANK")
	l.Type("\x1b\x1b")
	l.Sees("See your table")
	if l.left != 0 {
		t.Error("Escape left the view")
	}
}

func TestAWriteFromElsewhereLeavesTheChosenPlayerChosen(t *testing.T) {
	l := newLaptop(t, games[0])
	l.Tap("Standings")
	l.Press(fyne.KeyDown, fyne.KeyDown)
	third := l.hub.Shown.Latest()[2].Player
	l.Must(l.hub.Do(desk.Adjust(third.ID, -40, "Late list")))
	l.Type("\n")
	l.Sees(third.Name, "Penalty of 40 TP")
}

func TestNothingPrivateOrUnpublishedShows(t *testing.T) {
	l := newLaptop(t, games[0])
	me, _ := l.seated()
	details := me.Details
	details.Email = "ana@example.org"
	l.Must(l.hub.Do(desk.EditPlayer(me.ID, details, 0, false)))
	secret := l.hub.Shown.Rules(5).Scenario.Clone()
	secret.ID, secret.Name = "secret", "The Secret Finale"
	l.Must(l.hub.Do(desk.SaveScenario(secret, 5)))
	l.Type("%s\n", me.Name)
	l.SeesNo("example.org", secret.Name)

	l.Tap("What if")
	list := func() *kit.Select { return guitest.Find[*kit.Select](l.User)[0] }
	if want := kit.Labels(games[0].Profile().Scenarios, slip.ScenarioLabel); !slices.Equal(list().Options, want) {
		t.Errorf("the list is %v, want the game's own: %v", list().Options, want)
	}
	if want := slip.ScenarioLabel(l.hub.Shown.Rules(4).Scenario); list().Selected != want {
		t.Errorf("%s is chosen, want this round's %s", list().Selected, want)
	}
	l.Must(l.hub.Do(desk.Withdraw()))
	l.Must(l.hub.Do(desk.SaveScenario(secret, 4)))
	if slices.Contains(list().Options, secret.Name) {
		t.Error("an unpublished scenario is listed")
	}
	l.Must(l.hub.Do(desk.PairNext()))
	if !slices.Contains(list().Options, secret.Name) {
		t.Error("a published scenario is not listed")
	}
}

func TestAHalfTypedWhatIfSurvivesAChangeToTheEvent(t *testing.T) {
	l := newLaptop(t, games[0])
	l.Tap("What if")
	form := l.view.trial.sample.Form
	l.Must(l.hub.Do(desk.Adjust(l.hub.Shown.Players[0].ID, 1, "Early list")))
	if l.view.trial.sample.Form != form {
		t.Error("the slip was replaced")
	}
}

func TestHiddenStandingsShowNoRankOrTotal(t *testing.T) {
	l := newLaptop(t, games[0])
	me, _ := l.seated()
	l.Must(l.hub.Do(desk.Adjust(me.ID, -3, "Late list")))
	l.Tap("Standings")
	l.Sees("W–D–L", l.hub.Shown.Latest()[0].Player.Name)
	l.Must(l.hub.Do(desk.Configure("Hid the standings", func(s *scoring.Settings) {
		s.HideLastRound, s.Schedule = true, s.Schedule[:4]
	})))
	l.Sees(hidden)
	l.SeesNo("W–D–L", me.Name)
	l.Tap("Find yourself")
	l.Type("%s\n", me.Name)
	l.Sees(hidden, "Penalty of 3 TP: Late list")
	l.SeesNo("is ahead of", "of 25")
	l.Must(l.hub.After("", l.hub.Desk.Lock(true)))
	l.Sees("is ahead of", "of 25")
}

func TestAResultCarriesItsMarksAndCanBeFlagged(t *testing.T) {
	l := newLaptop(t, games[0])
	me, table := l.seated()
	l.Type("%s\n", me.Name)
	byHand := scoring.Slip{VP: []int{3, 1}, ByHand: "Judge's ruling", Provisional: true}
	l.Must(l.hub.Do(desk.Record([]scoring.Submission{{Table: table.Number, Slip: byHand}}, "")))
	l.Press(fyne.KeyEnd)
	l.Sees("Marked: provisional, set by hand", "Not paired yet")
	l.Tap("Flag this result…")
	l.Type("It was 4 to 1\n")
	l.Sees("Flagged for the organiser")
	q := l.hub.Shown.Queries
	if len(q) != 1 || q[0] != (desk.Query{
		At: q[0].At, Player: me.Name, Round: 4, Table: table.Number, Words: "It was 4 to 1",
	}) {
		t.Errorf("the queries are %+v", q)
	}
	l.Type("z")
	l.Sees("See your table")
}

func TestAReadOnlyViewSendsPlayersToTheOrganiser(t *testing.T) {
	l := newLaptop(t, games[0])
	l.Must(l.hub.Desk.SetPIN("2468"))
	copied, err := l.hub.Desk.View(l.hub.Desk.Path)
	l.Must(err)
	t.Cleanup(func() { l.Must(copied.Close()) })
	l.hub.Desk = copied
	l.hub.Refresh()
	l.open()
	me, _ := l.seated()
	l.Type("%s\n", me.Name)
	l.Sees("tell the organiser")
	l.SeesNo("Flag this result")
	l.Tap("Close")
	if l.left != 1 {
		t.Error("a read-only view did not close at once")
	}
}

func TestThePINIsChosenTwiceAndGuardsTheWayOut(t *testing.T) {
	l := newLaptop(t, games[0])
	started := 0
	start := func() { started++ }
	Enter(l.hub, start)
	l.Type("2468\n2469\n")
	l.Sees("The two PINs differ")
	l.Type("24\n24\n")
	l.Sees("A PIN needs at least four characters.")
	l.Type("\x1b")
	if started != 0 || l.hub.Shown.HasPIN {
		t.Fatal("the view started without a PIN")
	}
	Enter(l.hub, start)
	l.Type("2468\n2468")
	l.SeesNo("2468")
	l.Type("\n")
	Enter(l.hub, start)
	if started != 2 {
		t.Fatalf("the view started %d times, want 2", started)
	}

	l.view.AskToLeave()
	l.view.AskToLeave()
	l.Type("1111\n")
	l.Sees("That is not the PIN.")
	l.Type("\x1b")
	l.Sees("See your table")
	if l.left != 0 {
		t.Fatal("the view was left without the PIN")
	}
	l.Tap("Organiser…")
	l.Type("2468\n")
	if l.left != 1 {
		t.Fatal("the PIN did not leave the view")
	}
	l.Must(l.hub.Desk.ResetPIN())
	l.view.AskToLeave()
	if l.left != 2 {
		t.Error("the view still asks for a PIN that was reset")
	}
}

func TestAnIdleViewReturnsToTheSearch(t *testing.T) {
	l := newLaptop(t, games[0])
	now := time.Now()
	l.hub.Desk.Now = func() time.Time { return now }
	wait := func(d time.Duration) {
		l.view.watch()
		now = now.Add(d)
		l.view.watch()
	}
	me, _ := l.seated()
	l.Type("%s\n", me.Name)
	l.Tap("Flag this result…")
	for range 3 {
		l.Type("a")
		wait(idleLimit - time.Second)
	}
	l.Sees("Flag it")
	wait(time.Second)
	l.Sees("See your table")
	if l.Window.Canvas().Focused() != l.view.finder.names.Search || len(l.hub.Shown.Queries) != 0 {
		t.Error("the keyboard is not in the search, or the half-typed query was sent")
	}
}

func TestWhatIfNeedsNoEvent(t *testing.T) {
	u, back := guitest.NewWindow(t), false
	page := WhatIf(desk.Muster{Games: games, Now: time.Now}, aides, func() { back = true })
	u.Show(&screen.Hub{Window: u.Window}, page)
	w := page.(*whatIf)
	u.Focus("Army size")
	u.Type("x")
	u.Sees("The army size must be a whole number")
	u.Type("\b1500")
	u.SeesNo("must be")
	system := w.systems[1]
	u.Tap(system.Name)
	if rules := w.trial.sample.Form.Rules; rules.ArmySize != 1500 || rules.System.ID != system.ID {
		t.Errorf("the slip is for %d points and %s", rules.ArmySize, rules.System.ID)
	}
	u.Tap("Stockpile")
	w.trial.sample.Form.Focus()
	u.Type("2\t1\t900\t400")
	u.Sees("Player 1 wins")
	for _, game := range games[1:] {
		u.Tap(game.Profile().Name)
		u.SeesNo("Army size")
		u.Sees(game.Profile().Scenarios[0].Name)
	}
	page.(screen.Keyed).Key(fyne.KeyEscape)
	if !back {
		t.Error("Escape did not go back")
	}
}

func TestBeforeTheFirstRoundNothingIsGivenAway(t *testing.T) {
	l := &laptop{User: guitest.NewWindow(t)}
	m, path := desk.Muster{Games: games, Now: time.Now}, filepath.Join(t.TempDir(), "new.muster")
	setup := desk.Setup{Name: "New", Scenarios: []string{"pillage"}}
	_, err := m.Simulate(path, desk.Simulation{Setup: setup, Players: 4})
	l.Must(err)
	d, err := m.Open(path)
	l.Must(err)
	t.Cleanup(func() { l.Must(d.Close()) })
	l.hub = &screen.Hub{Window: l.Window, Desk: d, Inline: true, OnChange: func(*screen.Snapshot) {}}
	l.hub.Refresh()
	l.open()
	l.Sees("Round 1 is still to come")
	l.Type("%s\n", l.hub.Shown.Players[0].Name)
	l.Sees("Not paired yet", "No ranks yet", "No games yet")
	l.Tap("What if")
	l.SeesNo("Pillage")
}
