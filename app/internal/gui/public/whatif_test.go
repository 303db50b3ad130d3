package public

import (
	"strings"
	"testing"
	"time"

	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

func TestWhatIfShowsTheChangeOfRank(t *testing.T) {
	l := newLaptop(t, games[0])
	s := l.hub.Shown
	leader := s.Latest()[0].Player
	l.Type("%s\n", leader.Name)
	l.Tap("What if…")
	l.Sees(leader.Name + " would stay 1st.")
	l.Tap(strings.Fields(leader.Name)[0] + " did not show")

	other := s.Clone()
	table, seat := other.Rounds[2].TableOf(leader.ID)
	result, err := other.Score(3, *table, scoring.Slip{NoShow: seat + 1})
	l.Must(err)
	table.Result = result
	l.Sees(leader.Name + " would go from 1st to " + say.Ordinal(formats.Ranks(other, 4)[leader.ID]) + ".")
}

func TestThePlayersViewHasTheClock(t *testing.T) {
	l, now := newLaptop(t, games[0]), time.Now()
	l.hub.Desk.Now = func() time.Time { return now }
	l.Must(l.hub.After("", l.hub.Desk.SetClock(45*time.Minute, true)))
	now = now.Add(time.Minute)
	l.view.watch()
	l.Sees("Time left 44 min")
}
