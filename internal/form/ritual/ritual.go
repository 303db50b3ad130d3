// Package ritual is the form of a table of The Final Ritual: how the team ended, and each Incantation.
package ritual

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/ritual"
)

const (
	// printedIncantations is how many rows a blank slip has, which is more than a game usually needs.
	printedIncantations = 6
	mostHeroes          = 4
	mostSuccesses       = 99
	// oddSuccesses is how many one die may give before the figure is more likely a slip of the finger.
	oddSuccesses = 3
)

type siege struct{ form.Table }

// New makes the game's part of the form of a table.
func New(t form.Table) form.Game { return siege{t} }

func (siege) Load(facts scoring.Facts) (form.Values, error) {
	v := form.Values{}
	if len(facts) == 0 {
		return v, nil
	}
	game, err := rules.Read(facts)
	if err == nil {
		Write(v, game)
	}
	return v, err
}

func (s siege) Read(v form.Values) form.Reading {
	game, whole := Game(v, s.Rules.Scenario)
	team := form.Section{Rows: teamRows(game)}
	if Followed(v) && !decided(game) {
		team.Rows = append(team.Rows, form.Row{Label: "Game over", Fields: []form.Field{
			{Key: OutlivedKey, Kind: form.Tick, Label: fmt.Sprintf("Turn %d has ended", rules.Turns)},
		}})
	}
	reading := form.Reading{Sections: []form.Section{team, s.incantations(v)}, Faults: form.Notes{}, Doubts: doubts(v)}
	reading.Closing = []form.Section{{Rows: []form.Row{{Label: "Out of time", Fields: []form.Field{
		{Key: stoppedKey, Kind: form.Tick, Need: form.Optional, Label: "Stopped by the clock"},
	}}}}}
	if whole {
		s.blame(v, game, reading.Faults)
		reading.InPlay = s.inPlay(v, game)
	}
	for i, life := range Barricades(v) {
		if !SoundLife(life) {
			text := fmt.Sprintf("Barricade %d has 0 to %d life, not “%s”.", i+1, rules.BarricadeLife, form.Short(life))
			reading.Faults.Add(form.Mistyped, text, form.WholeSlip)
		}
	}
	var err error
	if reading.Facts, err = game.Facts(); err != nil {
		reading.Faults.Add(form.Impossible, err.Error(), form.WholeSlip)
	}
	return reading
}

// inPlay says that a sound game has not ended. It is empty for any other.
func (s siege) inPlay(v form.Values, game rules.Siege) string {
	switch outcome, _ := game.Verdict(); {
	case game.Check() != nil:
	case Followed(v) && !Over(v, s.Rules.Scenario):
		return "Still being played"
	case outcome == "":
		return "Still being played: neither won nor lost"
	}
	return ""
}

func teamRows(game rules.Siege) []form.Row {
	row := func(label string, box form.Field) form.Row {
		box.Seat = 1
		return form.Row{Label: label, Fields: []form.Field{box}}
	}
	sizes := []form.Option{{Value: "3", Label: "3", Seat: 1}, {Value: "4", Label: "4", Seat: 1}}
	fates := []form.Option{{Value: yes, Label: "Yes", Mood: form.Good}, {Value: no, Label: "No", Mood: form.Bad}}
	game.RelicsLeft = nil
	relics := strconv.Itoa(game.Relics()) + ", unless more were lost"
	return []form.Row{
		row("Heroes", form.Field{Key: heroesKey, Kind: form.Choice, Options: sizes}),
		row("Heroes alive", form.Field{Key: aliveKey, Most: mostHeroes}),
		row("Priestess alive", form.Field{Key: priestessKey, Kind: form.Choice, Options: fates}),
		row("Last turn", form.Field{Key: turnKey, Most: rules.Turns}),
		row("Relics left", form.Field{Key: relicsKey, Most: game.FirstRelics(), Need: form.Optional, Hint: relics}),
	}
}

// incantations has the rows that are used and one more. A phone cannot grow a row, so it has all that paper has.
func (s siege) incantations(v form.Values) form.Section {
	section := form.Section{Title: "Incantations", Hint: "The turn, the Relics and the successes of each."}
	used := usedRows(v)
	last := slices.Max(append([]int{0}, used...))
	for n := 1; n <= max(printedIncantations, min(last+1, mostIncantations)); n++ {
		keys := incantationKeys(n)
		boxes := []form.Field{
			{Key: keys[0], Label: "Turn", Most: rules.Turns},
			{Key: keys[1], Label: "Relics", Most: rules.Siege{}.Under(s.Rules.Scenario).FirstRelics()},
			{Key: keys[2], Label: "Successes", Most: mostSuccesses},
		}
		for i := range boxes {
			boxes[i].Dormant = n > last+1 && s.Use != form.OnPhone
			if !slices.Contains(used, n) {
				boxes[i].Need = form.Optional
			}
		}
		if n == last+1 && !Followed(v) {
			boxes[0].Need = form.Wanted
		}
		section.Rows = append(section.Rows, form.Row{Label: fmt.Sprintf("Incantation %d", n), Fields: boxes})
	}
	return section
}

// blame puts what the rules refuse in a game, over or not, at its boxes.
func (s siege) blame(v form.Values, game rules.Siege, faults form.Notes) {
	refusal, refused := errors.AsType[*scoring.FieldError](game.Check())
	if !refused {
		return
	}
	if refusal.Field != incantationsField {
		faults.Add(form.Impossible, refusal.Sentence, form.Key(refusal.Field))
		return
	}
	// The row at fault is the first that an otherwise sound game cannot take.
	probe := rules.Siege{Heroes: game.Heroes, HeroesAlive: 1, PriestessAlive: true, LastTurn: game.LastTurn}
	for i, n := range usedRows(v) {
		probe.Incantations = game.Incantations[:i+1]
		if probe.Under(s.Rules.Scenario).Check() != nil {
			faults.Add(form.Impossible, refusal.Sentence, incantationKeys(n)...)
			return
		}
	}
}

func doubts(v form.Values) form.Notes {
	notes := form.Notes{}
	for _, n := range usedRows(v) {
		if rolled := incantationAt(v, n); rolled.Relics > 0 && rolled.Successes > oddSuccesses*rolled.Relics {
			text := fmt.Sprintf("Incantation %d has %d successes from %s, which is more than dice usually give.",
				n, rolled.Successes, say.Count(rolled.Relics, "Relic", "Relics"))
			notes.Add(form.Odd, text, incantationKeys(n)[2])
		}
	}
	return notes
}
