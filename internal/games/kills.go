package games

import (
	"slices"

	"muster/scoring"
)

// ShowsKills reports whether standings have a column of kills. An event that does without them has one only
// once somebody has scored some.
func ShowsKills(e *scoring.Event, standings []scoring.Standing) bool {
	scored := func(s scoring.Standing) bool { return s.Kills != 0 }
	return e.Game.Profile().Can().Kills && (!e.SkipsKills() || slices.ContainsFunc(standings, scored))
}

// ShownTiebreaks gives the event's tiebreaks, less those of kills when the standings show none.
func ShownTiebreaks(e *scoring.Event, standings []scoring.Standing) []scoring.Tiebreak {
	if ShowsKills(e, standings) {
		return e.Settings.Tiebreaks
	}
	return slices.DeleteFunc(slices.Clone(e.Settings.Tiebreaks), func(t scoring.Tiebreak) bool {
		return t == scoring.ByKills || t == scoring.ByKillsDiff || t == scoring.ByPointsLost
	})
}
