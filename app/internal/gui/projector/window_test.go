package projector

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/view"
	"muster/internal/briefing"
	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

// hall is the projector of a demo event, with time standing still until the test moves it.
type hall struct {
	*guitest.User
	organiser *guitest.User
	hub       *screen.Hub
	w         *Window
	now       time.Time
	closed    int
}

func newHall(t *testing.T, game scoring.Game) *hall {
	h := &hall{organiser: guitest.NewWindow(t), now: time.Now()}
	h.hub = h.organiser.Demo(game)
	h.organiser.Must(h.hub.Do(desk.PairNext()))
	h.hub.Desk.Now = func() time.Time { return h.now }
	h.w = Open(h.hub, func() { h.closed++ })
	h.User, h.hub.OnChange = &guitest.User{TB: t, Window: h.w.window}, h.w.Render
	return h
}

func (h *hall) wait(d time.Duration) {
	h.now = h.now.Add(d)
	h.w.tick()
}

// allPages waits for every page of a topic to come round.
func (h *hall) allPages(dwell time.Duration) string {
	var pages []string
	for range h.w.stage.pages() {
		pages = append(pages, h.Text())
		h.wait(dwell)
	}
	return strings.Join(pages, " ")
}

// rating follows each name in a campaign.
var rating = regexp.MustCompile(` \(\d+\)`)

func TestEveryPairingRankAndRuleComesRound(t *testing.T) {
	for _, game := range []scoring.Game{scoring.KingsOfWar(), mordheim.Game(), catacombs.Game(), ritual.Game()} {
		t.Run(game.Profile().ID, func(t *testing.T) {
			h := newHall(t, game)
			s := h.hub.Shown
			shows := func(text, phrase string) {
				t.Helper()
				if !strings.Contains(text, phrase) && !strings.Contains(rating.ReplaceAllString(text, ""), phrase) {
					t.Fatalf("no page says %q: %s", phrase, text)
				}
			}
			text := h.allPages(listDwell)
			for _, table := range s.Rounds[3].Tables {
				for _, name := range s.Names(table.Players) {
					if table.IsBye() {
						shows(text, name+" Bye")
					} else {
						shows(text, fmt.Sprintf("%s %d", name, table.Number))
					}
				}
			}
			h.Press(fyne.Key2)
			text = h.allPages(listDwell)
			for _, st := range s.Standings(3) {
				shows(text, fmt.Sprintf("%d %s %s", st.Rank, st.Player.Name, st.TP))
			}
			h.Press(fyne.Key3)
			text = h.allPages(proseDwell)
			for _, sentence := range s.Rules(4).Scenario.Scoring() {
				shows(text, sentence)
			}
			for _, block := range briefing.Read(s.Rules(4).Scenario.Briefing) {
				shows(text, block.Heading+block.Words)
				if block.Table != nil {
					shows(text, strings.Join(block.Table.Head, " "))
				}
			}
			h.hub.Refresh()
			if h.hub.Shown != s {
				t.Error("the projector changed the event")
			}
		})
	}
}

func TestRotationSkipsHiddenStandingsAndCanBeHeld(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	h.Press(fyne.Key2)
	h.Sees("Standings after round 3")
	h.Must(h.hub.Do(desk.Configure("Hid the standings", func(s *scoring.Settings) {
		s.HideLastRound, s.Schedule = true, s.Schedule[:4]
	})))
	h.Sees("hidden until the awards")
	h.SeesNo(h.hub.Shown.Latest()[0].Player.Name)
	h.Press(fyne.Key1, fyne.KeyR)
	var seen []topic
	for range 10 {
		seen = append(seen, h.w.topic)
		h.wait(proseDwell)
	}
	want := []topic{pairingsTopic, scenarioTopic, clockTopic, pairingsTopic}
	if seen = slices.Compact(seen); len(seen) < 4 || !slices.Equal(seen[:4], want) {
		t.Errorf("the rotation was %v", seen)
	}
	h.Press(fyne.KeySpace)
	held := h.Text()
	h.wait(time.Minute)
	if h.Text() != held {
		t.Error("a held page turned")
	}
}

func TestANewRoundBringsUpItsPairings(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	h.Must(h.hub.Do(desk.Withdraw()))
	h.Press(fyne.Key3)
	h.Sees(h.hub.Shown.Rules(3).Scenario.Name)
	h.SeesNo(h.hub.Shown.Rules(4).Scenario.Name)
	h.Must(h.hub.Do(desk.PairNext()))
	h.Sees("Round 4 pairings")
}

func TestTypeGrowsWithTheWindowAndFullScreenCanBeLeft(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	points := func(width, height float32) float32 {
		h.Window.Resize(fyne.NewSize(width, height))
		return h.w.stage.slide.(list).style(26, kit.Ink, false).Points
	}
	if small, large := points(640, 360), points(1920, 1080); large != 3*small {
		t.Errorf("the type went from %v to %v points in a window three times the size", small, large)
	}
	h.Press(fyne.KeyF11)
	if !h.Window.FullScreen() {
		t.Error("F11 did not fill the screen")
	}
	h.Press(fyne.KeyEscape)
	if h.Window.FullScreen() {
		t.Error("Escape did not leave full screen")
	}
	h.w.stage.MouseMoved(nil)
	h.Sees("Full screen")
	clock := h.w.stage.controls[clockTopic]
	h.w.stage.Tapped(&fyne.PointEvent{Position: fyne.NewPos(clock.from+1, 1075)})
	if h.w.topic != clockTopic {
		t.Errorf("a click on Clock shows %s", h.w.topic)
	}
}

func TestOnlyTheUserClosingTheWindowIsReported(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	Open(h.hub, func() { h.closed++ }).Close()
	h.Window.Close()
	h.w.Close()
	if h.closed != 1 {
		t.Errorf("closed ran %d times, want once", h.closed)
	}
}

func TestTheOrganiserRunsTheClock(t *testing.T) {
	h := newHall(t, scoring.KingsOfWar())
	u, bar := h.organiser, NewClockBar(h.hub)
	defer bar.Close()
	u.Show(h.hub, bar)
	h.hub.OnChange = func(s *screen.Snapshot) {
		bar.Render(s)
		h.w.Render(s)
	}
	after := func(d time.Duration, state, onRail, inHall string) {
		t.Helper()
		h.wait(d)
		bar.tick()
		u.Sees(onRail + " " + state)
		h.Sees(state + " " + inHall)
	}
	after(time.Minute, "Not started", "2 h 00 min", "2:00:00")
	bar.Ask()
	u.Type("\t\t-1\n")
	u.Sees("must be from 0 to 1440")
	u.Type("\b\b61\n")
	after(time.Minute, "Paused", "1 h 01 min", "1:01:00")
	bar.Ask()
	u.Type("\n")
	after(90*time.Second, "Time left", "1 h 00 min", "59:30")

	reopened, err := h.hub.Desk.View(h.hub.Desk.Path)
	u.Must(err)
	s, err := reopened.Snapshot()
	u.Must(err)
	u.Must(reopened.Close())
	if got := view.Public(s).Clock.Read(h.now).Digits; got != "59:30" {
		t.Errorf("after a restart the clock reads %s", got)
	}

	bar.Ask()
	u.Tap("Pause")
	after(time.Hour, "Paused", "1 h 00 min", "59:30")
	bar.Ask()
	u.Tap("Start")
	after(time.Hour, "Time is up", "0 min", "+0:30")
	bar.Ask()
	u.Tap(fmt.Sprintf("Reset to %d minutes", s.Settings.RoundMinutes))
	after(time.Minute, "Not started", "2 h 00 min", "2:00:00")
}
