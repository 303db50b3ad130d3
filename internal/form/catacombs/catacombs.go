// Package catacombs is the form of a Catacombs table: what each party stored, carried and dropped, and the sunset.
package catacombs

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/catacombs"
)

// SunsetKey is the box for the turn that the table agreed.
const SunsetKey form.Key = "sunset"

const (
	lastSunset = 99
	// oddTreasures is how many one box may hold before a key was more likely held down.
	oddTreasures = 12
	// oddTotal is the most before a total was more likely meant as treasures: 21 for a 2 and a 1.
	oddTotal   = 20
	longestRun = 200
)

// rollsKey carries the dice that the GM kept, which no box asks for.
var rollsKey = form.KeyOf("rolls").Carried("kept")

type raid struct{ form.Table }

// New makes the game's part of the form of a table.
func New(t form.Table) form.Game { return raid{t} }

// Rolls gives the dice that the values carry.
func Rolls(v form.Values) (rolls []rules.Roll, err error) {
	if v[rollsKey] == "" {
		return nil, nil
	}
	if err := json.Unmarshal([]byte(v[rollsKey]), &rolls); err != nil {
		return nil, fmt.Errorf("The dice that the GM kept cannot be read: %w.", err)
	}
	return rolls, nil
}

// SetRolls replaces the dice that the values carry.
func SetRolls(v form.Values, rolls []rules.Roll) {
	delete(v, rollsKey)
	if len(rolls) > 0 {
		kept, _ := json.Marshal(rolls) // Numbers, flags and text always encode.
		v[rollsKey] = string(kept)
	}
}

// LastTurn is the turn of sunset: the one in its box, or else the event's.
func LastTurn(v form.Values, s *scoring.Scenario) int {
	sunset, _ := v.Figure(SunsetKey)
	return rules.Raid{Sunset: sunset}.LastTurn(s)
}

func (r raid) Load(facts scoring.Facts) (form.Values, error) {
	v := form.Values{}
	if len(facts) == 0 {
		return v, nil
	}
	saved, err := rules.Read(facts)
	if err != nil {
		return v, err
	}
	if len(saved.Treasure) != len(r.Names) {
		return v, fmt.Errorf("The slip is not for a table of %d.", len(r.Names))
	}
	for seat, hoard := range saved.Treasure {
		for _, treasure := range hoard {
			Give(v, seat+1, treasure)
		}
	}
	FillBlanks(v, len(r.Names))
	if saved.Sunset > 0 {
		v.SetFigure(SunsetKey, saved.Sunset)
	}
	SetRolls(v, saved.Rolls)
	return v, nil
}

func (r raid) Read(v form.Values) form.Reading {
	reading := form.Reading{Sections: []form.Section{r.section()}, Faults: form.Notes{}, Doubts: form.Notes{}, Early: true}
	var game rules.Raid
	for seat := range r.Names {
		game.Treasure = append(game.Treasure, Hoard(v, seat+1))
		r.checkBoxes(v, seat+1, reading)
	}
	sunset, given := v.Figure(SunsetKey)
	if given && sunset == 0 {
		reading.Faults.Add(form.Impossible, "The first turn is 1. Leave it blank for the event's sunset.", SunsetKey)
	}
	game.Sunset = sunset
	var err error
	if game.Rolls, err = Rolls(v); err == nil {
		reading.Facts, err = game.Facts()
	}
	if err != nil {
		reading.Faults.Add(form.Impossible, err.Error(), form.WholeSlip)
	}
	return reading
}

func (r raid) section() form.Section {
	section := form.Section{Hint: "Type the total, or each treasure: S if searched, D1 to D3 for the Dragon's."}
	if r.Use == form.OnPaper {
		section.Hint = "Write the total, or each treasure: S if searched, D1 to D3 for the Dragon's."
	}
	for _, where := range Places {
		row := form.Row{Label: say.Capital(string(where))}
		for seat := 1; seat <= len(r.Names); seat++ {
			box := form.Field{
				Key: BoxOf(where, seat), Kind: form.Letters, Seat: seat, Alphabet: alphabet, Keys: keys, Most: longestRun,
			}
			if where == rules.Dropped {
				box.Need, box.Hint = form.Optional, "if any"
			}
			row.Fields = append(row.Fields, box)
		}
		section.Rows = append(section.Rows, row)
	}
	usual := strconv.Itoa(LastTurn(nil, r.Rules.Scenario))
	section.Rows = append(section.Rows, form.Row{Label: "Sunset", Fields: []form.Field{
		{Key: SunsetKey, Need: form.Optional, Most: lastSunset, Hint: "turn " + usual + ", unless agreed"},
	}})
	return section
}

// checkBoxes notes what is wrong or odd in a party's boxes.
func (r raid) checkBoxes(v form.Values, seat int, reading form.Reading) {
	for _, where := range Places {
		key, held := BoxOf(where, seat), inBox(v, where, seat)
		switch typed := v[key]; {
		case typed != none && strings.HasPrefix(typed, none):
			reading.Faults.Add(form.Mistyped, "0 means no treasure, so it stands alone in its box.", key)
		case !soundBox.MatchString(typed):
			text := fmt.Sprintf("Give a total up to %d, or treasures such as D3 D2 S. The Dragon's are D1 to D3.",
				rules.MostTotal)
			reading.Faults.Add(form.Mistyped, text, key)
		case len(held) > 0 && held[0].Points > oddTotal:
			text := fmt.Sprintf("%s %s %d points, which is more than most parties find. Single treasures are D3 D2 S.",
				form.Short(r.Names[seat-1]), where, held[0].Points)
			reading.Doubts.Add(form.Odd, text, key)
		case len(held) > oddTreasures:
			text := fmt.Sprintf("%s %s %d treasures, which is more than most parties find.",
				form.Short(r.Names[seat-1]), where, len(held))
			reading.Doubts.Add(form.Odd, text, key)
		}
	}
}

// Blame puts a roll that is made after sunset at the sunset's box, since the dice have none.
func (r raid) Blame(v form.Values, refusal *scoring.FieldError) form.Notes {
	faults := form.Notes{}
	rolls, err := Rolls(v)
	late := func(roll rules.Roll) bool { return roll.Turn > LastTurn(v, r.Rules.Scenario) }
	if err == nil && refusal.Field == "rolls" && slices.ContainsFunc(rolls, late) {
		faults.Add(form.Impossible, refusal.Sentence, SunsetKey)
	}
	return faults
}
