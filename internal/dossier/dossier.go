// Package dossier is what a player carries through a campaign, as plain data that names no game. The players' view,
// the phones and paper each draw it.
package dossier

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// Keeper is a game whose players each have a force. Round 0 is before the first, and any other is after that round.
type Keeper interface {
	// ForceWord is what the game calls a force, such as "Warband".
	ForceWord() string
	// Dossier gives false for a player with no force recorded.
	Dossier(e *scoring.Event, player scoring.PlayerID, round int) (Dossier, bool)
	Ratings(e *scoring.Event, round int) Ratings
}

// Dossier is one player's force.
type Dossier struct {
	// Word is the game's ForceWord.
	Word, Name, Type string
	Figures          []Figure
	Members          []Member
	Lists            []List
}

// Figure is a number with what it counts, such as "gold crowns".
type Figure struct {
	Number int
	Of     string
}

// Member is one line of a roster.
type Member struct {
	Name, Role         string
	Experience, Rating int
	Equipment, Notes   string
}

// List is a heading with at least one line.
type List struct {
	Title string
	Lines []string
}

// Of gives a player's force after a round, and false when the game or the player has none.
func Of(e *scoring.Event, player scoring.PlayerID, round int) (Dossier, bool) {
	if keeper, keeps := e.Game.(Keeper); keeps {
		return keeper.Dossier(e, player, round)
	}
	return Dossier{}, false
}

// Summary gives the figures on one line.
func (d Dossier) Summary() string {
	words := make([]string, len(d.Figures))
	for i, f := range d.Figures {
		words[i] = fmt.Sprintf("%d %s", f.Number, f.Of)
	}
	return strings.Join(words, " · ")
}

// Ratings has the strength of each force that is recorded.
type Ratings map[scoring.PlayerID]int

// After gives the ratings once a round is over. They are empty in a game that has none.
func After(e *scoring.Event, round int) Ratings {
	if keeper, keeps := e.Game.(Keeper); keeps {
		return keeper.Ratings(e, round)
	}
	return nil
}

// Into gives the ratings that the players take into a round.
func Into(e *scoring.Event, round int) Ratings { return After(e, max(round-1, 0)) }

// Of gives a player's rating, or nothing when they have none.
func (r Ratings) Of(player scoring.PlayerID) string {
	if rating, rated := r[player]; rated {
		return strconv.Itoa(rating)
	}
	return ""
}

// Beside puts a player's rating after their name, if they have one.
func (r Ratings) Beside(name string, player scoring.PlayerID) string {
	if rating, rated := r[player]; rated {
		return fmt.Sprintf("%s (%d)", name, rating)
	}
	return name
}

// Gap gives a table's highest rating less its lowest. It is empty for a bye, and when a player there has no rating.
func (r Ratings) Gap(players []scoring.PlayerID) string {
	var all []int
	for _, id := range players {
		if rating, rated := r[id]; rated {
			all = append(all, rating)
		}
	}
	if len(all) < max(len(players), 2) {
		return ""
	}
	return strconv.Itoa(slices.Max(all) - slices.Min(all))
}

// Sentence gives a table's ratings in seat order, with the gap. It is empty when nobody there has one.
func (r Ratings) Sentence(players []scoring.PlayerID) string {
	words, anyRated := make([]string, len(players)), false
	for i, id := range players {
		words[i] = "–"
		if rating := r.Of(id); rating != "" {
			words[i], anyRated = rating, true
		}
	}
	switch gap := r.Gap(players); {
	case !anyRated || len(players) < 2:
		return ""
	case gap == "":
		return "Ratings " + strings.Join(words, ", ")
	default:
		return "Ratings " + strings.Join(words, ", ") + " · gap " + gap
	}
}
