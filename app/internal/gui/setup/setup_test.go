package setup_test

import (
	"path/filepath"
	"slices"
	"testing"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/setup"
	"muster/app/internal/gui/slip"
	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

// organiser works the Event page of a demo event, which has three of its five rounds played.
type organiser struct {
	*guitest.User
	hub      *screen.Hub
	restored []desk.Backup
}

func aides(scoring.Game) slip.NewAide { return nil }

func start(t *testing.T, game scoring.Game, tab string) *organiser {
	o := &organiser{User: guitest.NewWindow(t)}
	o.hub = o.Demo(game)
	o.Show(o.hub, setup.New(o.hub, aides, func(b desk.Backup) { o.restored = append(o.restored, b) }))
	o.Tap(tab)
	return o
}

// fill replaces the text of a field.
func (o *organiser) fill(label, text string) {
	o.Helper()
	o.Focus(label)
	o.Type("\b%s", text)
}

func (o *organiser) pick(label, option string) {
	o.Helper()
	o.Focus(label)
	list, ok := o.Window.Canvas().Focused().(*kit.Select)
	if !ok || !slices.Contains(list.Options, option) {
		o.Fatalf("%q does not offer %q", label, option)
	}
	list.SetSelected(option)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func TestSetUpIsAppliedByEnterAsOneStep(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.Type("Winter War\t\t90\t417\t12")
	o.pick("Round 12", "Raze (unconfirmed)")
	o.fill("Tables in the hall", "20-24,1-12")
	o.Tap("Hide the standings for the last round")
	o.Sees("not applied yet")
	o.Type("\n")
	s := o.hub.Shown.Settings
	if s.Name != "Winter War" || s.RoundMinutes != 90 || s.RankingsID != "417" ||
		len(s.Schedule) != 12 || s.Schedule[11] != "raze" || len(s.Hall) != 17 || !s.HideLastRound {
		t.Fatalf("the settings are %+v", s)
	}
	o.Sees("1-12, 20-24", "These settings are in force", "Raze is unconfirmed")
	o.Tap("History")
	o.Sees("Name: Winter War; Minutes in a round: 90")
	o.Tap("Undo")
	same(t, "the number of rounds", len(o.hub.Shown.Settings.Schedule), 5)
	o.Sees("Undone")
	o.Tap("Redo")
	same(t, "the name", o.hub.Shown.Settings.Name, "Winter War")
}

func TestFaultsAndRefusalsAreShownAndKeepWhatIsTyped(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.fill("Minutes in a round", "soon\n")
	o.Sees(`"soon" is not a whole number.`)
	o.fill("Minutes in a round", "75")
	o.fill("Number of rounds", "2\n")
	o.Sees("3 rounds have been published")
	o.fill("Number of rounds", "5")

	o.Must(o.hub.Do(desk.Configure("Renamed", func(s *scoring.Settings) { s.Name = "From elsewhere" })))
	o.Sees("From elsewhere", "75")
	o.Must(o.hub.After("", o.hub.Desk.Lock(true)))
	o.Tap("Apply")
	o.Sees("The event is locked", "75")
	o.Must(o.hub.After("", o.hub.Desk.Lock(false)))
	o.Tap("Apply")
	same(t, "the minutes", o.hub.Shown.Settings.RoundMinutes, 75)
	same(t, "the name", o.hub.Shown.Settings.Name, "From elsewhere")

	o.pick("Round 1", "Raze (unconfirmed)")
	o.Tap("Apply")
	o.Sees("Round 1 has results")
	o.Tap("Revert")
	o.SeesNo("Raze", "has results")
}

func TestKillsCanBeLeftOffTheSlips(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	for _, noKills := range []bool{true, false} {
		o.Tap("Slips ask for kills")
		o.Tap("Apply")
		same(t, "doing without kills", o.hub.Shown.Settings.NoKills, noKills)
	}
	o.Tap("History")
	o.Sees("Slips ask for kills: no", "Slips ask for kills: yes")
}

func TestAWriteFromElsewhereLeavesTheCursorInTheBox(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.fill("Minutes in a round", "1")
	o.Must(o.hub.Do(desk.Configure("Elsewhere", func(s *scoring.Settings) { s.RoundMinutes = 60 })))
	o.Type("35\n")
	same(t, "the minutes", o.hub.Shown.Settings.RoundMinutes, 135)
}

func TestARoundThatGoesHandsTheKeyboardOn(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.Focus("Round 5")
	o.Must(o.hub.Do(desk.Configure("Elsewhere", func(s *scoring.Settings) { s.Schedule = s.Schedule[:4] })))
	if box, ok := o.Window.Canvas().Focused().(*kit.Entry); !ok || box.Text != "4" {
		t.Fatalf("the keyboard is in %T, not in the number of rounds", o.Window.Canvas().Focused())
	}
}

func TestAScenarioThatIsNotInTheListStopsTheSettings(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.fill("Minutes in a round", "75")
	o.Focus("Round 5")
	o.Type("rzae\t\n")
	o.Sees(`Nothing in the list matches "rzae"`)
	same(t, "a change of minutes", o.hub.Shown.Settings.RoundMinutes == 75, false)
	o.Type("raze\n")
	same(t, "round 5", o.hub.Shown.Settings.Schedule[4], "raze")
	same(t, "the minutes", o.hub.Shown.Settings.RoundMinutes, 75)
}

func TestThePINIsTypedTwice(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Set-up")
	o.Tap("Set a PIN…")
	o.Type("2468\n2469\n")
	o.Sees("The two PINs differ")
	o.Type("2468\n2468\n")
	o.Sees("Change the PIN…")
	o.Must(o.hub.Desk.CheckPIN("2468"))
	if o.hub.Desk.CheckPIN("2469") == nil {
		t.Fatal("the wrong PIN passes")
	}
	o.Tap("Remove the PIN")
	same(t, "having a PIN", o.hub.Shown.HasPIN, false)
}

func TestScoringSettingsShowWhoMovesFirst(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Scoring")
	o.Tap("Remove")
	o.Tap("Strength of schedule")
	o.Tap("Add")
	o.Tap("Move up")
	o.Tap("A loss")
	o.Tap("Favourite-opponent votes")
	o.fill("TP taken off for a time-out", "2\n")
	o.Sees("Who moves")
	o.Type("\x1b")
	same(t, "a bye after Escape", o.hub.Shown.Settings.Unplayed.ByeOutcome, scoring.Win)
	o.Tap("Apply")
	o.Tap("Make the change")
	s := o.hub.Shown.Settings
	order := []scoring.Tiebreak{scoring.ByKills, scoring.ByVPDiff, scoring.BySOS, scoring.ByKillsDiff}
	if !slices.Equal(s.Tiebreaks, order) || s.Unplayed.ByeOutcome != scoring.Loss ||
		s.Unplayed.TimeOutPenalty != 2 || !s.Judging.Votes {
		t.Fatalf("the settings are %+v", s)
	}
}

func TestBackupsAreTakenCopiedAndOfferedForRestoring(t *testing.T) {
	o := start(t, scoring.KingsOfWar(), "Backups")
	o.Sees("No backup has been taken yet", "Off")
	o.Tap("Back up now")
	o.Sees("Asked for", "Just now", "demo backups")
	o.Tap("Restore this backup…")

	stick := t.TempDir()
	o.Tap("Choose a folder…")
	o.Type("%s\n", stick)
	o.Sees("copied after every change to " + stick)
	copied := o.hub.Desk.CopyPath(o.hub.Shown)
	o.Tap("Restore another file…")
	o.Type("%s\n", copied)
	if len(o.restored) != 2 || filepath.Base(filepath.Dir(o.restored[0].Path)) != "demo backups" ||
		o.restored[1].Path != copied {
		t.Fatalf("the shell was asked to restore %v", o.restored)
	}
	o.Tap("Stop copying")
	same(t, "the second folder", o.hub.Shown.CopyFolder, "")
}

func TestGamesWithoutArmiesAreNotAskedAboutThem(t *testing.T) {
	for _, game := range []scoring.Game{mordheim.Game(), catacombs.Game(), ritual.Game()} {
		t.Run(game.Profile().ID, func(t *testing.T) {
			o := start(t, game, "Set-up")
			o.SeesNo("Army size", "KoW Masters", "Slips ask for kills")
			o.Tap("Scoring")
			o.SeesNo("Kills", "time-out")
			o.Tap("Rules")
			for _, edit := range []string{"Copy and edit the system…", "Copy and edit a scenario…"} {
				o.Tap(edit)
				o.Type("Club rules\n")
				o.Sees("Nobody's rank or TP changes")
				o.Tap("Make the change")
			}
			same(t, "the system", o.hub.Shown.System.Name, "Club rules")
			same(t, "round 1's scenario", o.hub.Shown.Rules(1).Scenario.Name, "Club rules")
		})
	}
}
