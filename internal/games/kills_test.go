package games_test

import (
	"testing"

	"muster/internal/games"
	"muster/scoring"
)

func TestKillsThatAreAllNoughtAreLeftOut(t *testing.T) {
	for _, c := range []struct {
		noKills      bool
		kills, shown int
	}{{false, 0, 2}, {true, 0, 1}, {true, 900, 2}} {
		e := &scoring.Event{Game: scoring.KingsOfWar()}
		e.Settings.NoKills, e.Settings.Tiebreaks = c.noKills, []scoring.Tiebreak{scoring.ByKills, scoring.ByVP}
		standings := make([]scoring.Standing, 2)
		standings[1].Kills = c.kills
		if got := games.ShownTiebreaks(e, standings); len(got) != c.shown {
			t.Errorf("%+v shows %v", c, got)
		}
	}
}
