package ritual

import (
	"maps"
	"slices"

	"muster/internal/form"
	"muster/scoring"
	rules "muster/scoring/ritual"
)

// The boxes have the names of the slip's fields.
const (
	heroesKey    form.Key = "heroes"
	aliveKey     form.Key = "heroes_alive"
	priestessKey form.Key = "priestess_alive"
	turnKey      form.Key = "last_turn"
	relicsKey    form.Key = "relics_left"
	stoppedKey   form.Key = "stopped"

	incantationsField = "incantations"
	yes, no           = "y", "n"
)

// mostIncantations bounds the rows. A game has a few.
const mostIncantations = 200

// OutlivedKey is ticked once the last turn has ended. It is asked only of a game that is followed as it is played,
// whose last turn may be the one still going on.
const OutlivedKey form.Key = "outlived"

var (
	followedKey = turnKey.Carried("followed")
	// barricadesKey carries how many Barricades there are, those whose life is blank included.
	barricadesKey = form.KeyOf("barricades").Carried("count")
)

// incantationKeys gives the boxes of a row, counted from 1: its turn, its Relics and its successes.
func incantationKeys(n int) []form.Key {
	row := form.KeyOf(incantationsField, n)
	return []form.Key{row + ".turn", row + ".relics", row + ".successes"}
}

// usedRows lists the Incantations with anything in their boxes.
func usedRows(v form.Values) (used []int) {
	for n := 1; n <= mostIncantations; n++ {
		if slices.ContainsFunc(incantationKeys(n), func(key form.Key) bool { return v[key] != "" }) {
			used = append(used, n)
		}
	}
	return used
}

func incantationAt(v form.Values, n int) (rolled rules.Incantation) {
	keys := incantationKeys(n)
	rolled.Turn, _ = v.Figure(keys[0])
	rolled.Relics, _ = v.Figure(keys[1])
	rolled.Successes, _ = v.Figure(keys[2])
	return rolled
}

// Game reads the boxes, with blanks as 0. whole is false while one that is needed is blank, or any is mistyped.
func Game(v form.Values, s *scoring.Scenario) (game rules.Siege, whole bool) {
	game = rules.Siege{Stopped: v[stoppedKey] == form.Ticked}.Under(s)
	game.Heroes, _ = v.Figure(heroesKey)
	game.HeroesAlive, _ = v.Figure(aliveKey)
	game.LastTurn, _ = v.Figure(turnKey)
	game.PriestessAlive = v[priestessKey] != no
	figures := []form.Key{heroesKey, aliveKey, turnKey}
	if v[relicsKey] != "" {
		left, _ := v.Figure(relicsKey)
		game.RelicsLeft = &left
		figures = append(figures, relicsKey)
	}
	for _, n := range usedRows(v) {
		game.Incantations = append(game.Incantations, incantationAt(v, n))
		figures = append(figures, incantationKeys(n)...)
	}
	for i := range Barricades(v) {
		if life, given := v.Figure(BarricadeKey(i + 1)); given {
			game.Barricades = append(game.Barricades, life)
		}
	}
	lacking := slices.ContainsFunc(figures, func(key form.Key) bool {
		_, given := v.Figure(key)
		return !given
	})
	lacking = lacking || slices.ContainsFunc(Barricades(v), func(life string) bool { return !SoundLife(life) })
	return game, !lacking && (v[priestessKey] == yes || v[priestessKey] == no)
}

// Write puts a game in the boxes in place of any other. The zero Siege leaves them blank.
func Write(v form.Values, game rules.Siege) {
	for i := range Barricades(v) {
		delete(v, BarricadeKey(i+1))
	}
	team := []form.Key{heroesKey, aliveKey, priestessKey, turnKey, relicsKey, stoppedKey, barricadesKey}
	maps.DeleteFunc(v, func(key form.Key, _ string) bool {
		return key.Field() == incantationsField || slices.Contains(team, key)
	})
	if game.Heroes == 0 {
		return
	}
	v.SetFigure(heroesKey, game.Heroes)
	v.SetFigure(aliveKey, game.HeroesAlive)
	v.SetFigure(turnKey, game.LastTurn)
	v[priestessKey] = no
	if game.PriestessAlive {
		v[priestessKey] = yes
	}
	if game.Stopped {
		v[stoppedKey] = form.Ticked
	}
	if game.RelicsLeft != nil {
		v.SetFigure(relicsKey, *game.RelicsLeft)
	}
	for i, rolled := range game.Incantations {
		keys := incantationKeys(i + 1)
		v.SetFigure(keys[0], rolled.Turn)
		v.SetFigure(keys[1], rolled.Relics)
		v.SetFigure(keys[2], rolled.Successes)
	}
	for _, life := range game.Barricades {
		AddBarricade(v, life)
	}
}

// BarricadeKey carries the life left in a Barricade, counted from 1. One whose life is blank is left off the slip.
func BarricadeKey(n int) form.Key { return form.KeyOf("barricades", n).Carried("life") }

// Barricades gives each Barricade's life as it was typed.
func Barricades(v form.Values) (lives []string) {
	count, _ := v.Figure(barricadesKey)
	for n := 1; n <= count; n++ {
		lives = append(lives, v[BarricadeKey(n)])
	}
	return lives
}

// AddBarricade adds a Barricade with some life left.
func AddBarricade(v form.Values, life int) {
	n := len(Barricades(v)) + 1
	v.SetFigure(barricadesKey, n)
	v.SetFigure(BarricadeKey(n), life)
}

// Follow says whether the game is being followed as it is played. Such a slip is unfinished until the game is Over.
func Follow(v form.Values, on bool) {
	delete(v, followedKey)
	if on {
		v[followedKey] = form.Ticked
	}
}

// Followed reports whether the game is being followed as it is played.
func Followed(v form.Values) bool { return v[followedKey] != "" }

// decided reports whether a game is won, lost or stopped without waiting for the last turn to end.
func decided(game rules.Siege) bool {
	game.LastTurn = min(game.LastTurn, rules.Turns-1)
	outcome, _ := game.Verdict()
	return outcome != ""
}

// Over reports whether a game that is followed has ended.
func Over(v form.Values, s *scoring.Scenario) bool {
	game, whole := Game(v, s)
	return whole && (decided(game) || game.LastTurn >= rules.Turns && v[OutlivedKey] == form.Ticked)
}

// SoundLife reports whether what was typed can be the life left in a Barricade.
func SoundLife(typed string) bool { return form.Field{Most: rules.BarricadeLife}.Takes(typed) }

// Blank reports whether nothing of a game has been entered.
func Blank(v form.Values) bool {
	filled := func(key form.Key) bool { return v[key] != "" }
	return !slices.ContainsFunc([]form.Key{heroesKey, aliveKey, priestessKey, turnKey}, filled) && usedRows(v) == nil
}
